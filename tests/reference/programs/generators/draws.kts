import kotlin.random.Random

val bounds = List(80) { listOf(1, 2, 3, 10, 16, 1000, (1 shl 30) + 1, 1 shl 30, Int.MAX_VALUE) }.flatten()
println("# Kotlin ${KotlinVersion.CURRENT}")
for (seed in listOf(0L, 42L, -7L, 2147483647L, -2147483648L, (1L shl 40) + 1)) {
    fun show(name: String, kind: String, draw: (Random) -> List<Any>) {
        val random = if (seed.toInt().toLong() == seed) Random(seed.toInt()) else Random(seed)
        println("$name $seed $kind ${draw(random).joinToString(" ")}")
    }
    show("kotlin-shuffle", "ints") { r -> bounds.map { r.nextInt(it) }.takeLast(9) }
    show("kotlin-shuffle", "doubles") { r -> List(3) { r.nextDouble() } }
    show("kotlin-shuffle", "order") { r -> (0..11).shuffled(r) }
    show("kotlin-scaled", "ints") { r -> bounds.map { (r.nextDouble() * it).toInt() }.takeLast(9) }
}
