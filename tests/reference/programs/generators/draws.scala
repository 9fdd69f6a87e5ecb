object Draws extends App {
  println("# Scala " + scala.util.Properties.versionNumberString)
  for (seed <- List(0L, 42L, -7L, 2147483647L, -2147483648L, (1L << 40) + 1)) {
    val order = new scala.util.Random(seed).shuffle(List.range(0, 12))
    println("specification " + seed + " order " + order.mkString(" "))
  }
}
