import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.IntToLongFunction;

public class Draws {
    static final int[] BOUNDS = {1, 2, 3, 10, 16, 1000, (1 << 30) + 1, 1 << 30, Integer.MAX_VALUE};

    static void show(String name, long seed, IntToLongFunction below) {
        String last = "";
        for (int round = 0; round < 80; round++) {
            last = "";
            for (int n : BOUNDS) last += " " + below.applyAsLong(n);
        }
        System.out.println(name + " " + seed + " ints" + last);
    }

    public static void main(String[] arguments) {
        System.out.println("# Java " + Runtime.version());
        for (long seed : new long[] {0, 42, -7, (1L << 31) - 1, -(1L << 31), (1L << 40) + 1}) {
            var random = new Random(seed);
            show("java-scaled", seed, n -> (long) (random.nextDouble() * n));
            var longs = new SplittableRandom(seed);
            show("splitmix64-remainder", seed, n -> Long.remainderUnsigned(longs.nextLong(), n));
            var doubles = new SplittableRandom(seed);
            show("splitmix64-scaled", seed, n -> (long) (doubles.nextDouble() * n));
        }
    }
}
