import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.*;
import java.net.URLDecoder;
import java.util.*;

/** Answers one question a line with the JDK's own classes. */
public class Jdk {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        while (in.hasNextLine()) {
            String[] words = in.nextLine().split(" ");
            System.out.println(answer(words[0], Arrays.copyOfRange(words, 1, words.length)));
        }
    }

    static Object answer(String question, String[] a) {
        List<Integer> list = new ArrayList<>();
        switch (question) {
            case "ints":
                Random random = new Random(Long.parseLong(a[0]));
                for (int i = 0; i < Integer.parseInt(a[2]); i++) list.add(random.nextInt(Integer.parseInt(a[1])));
                return list;
            case "shuffle":
                for (int i = 0; i < Integer.parseInt(a[1]); i++) list.add(i);
                Collections.shuffle(list, new Random(Long.parseLong(a[0])));
                return list;
            case "strict":
                double x = Double.parseDouble(a[0]), y = Double.parseDouble(a[1]);
                return List.of(StrictMath.exp(y), StrictMath.log(x), StrictMath.log10(x), StrictMath.pow(x, y));
            case "put", "merge":
                Map<Object, Integer> places = new HashMap<>();
                for (int i = 0; i < 2 * a.length; i++) {
                    String word = a[i % a.length];
                    Object label = word.matches("-?[0-9]+") ? (Object) Long.valueOf(word) : URLDecoder.decode(word, UTF_8);
                    if (question.equals("put")) places.put(label, i % a.length);
                    else places.merge(label, i, (first, later) -> first);
                }
                return places.values();
            case "decimal":
                BigDecimal digits = BigDecimal.valueOf(Double.parseDouble(a[0]));
                return '"' + digits.setScale(Integer.parseInt(a[1]), RoundingMode.HALF_EVEN).toPlainString() + '"';
            case "german":
                return '"' + String.format(Locale.GERMANY, "%." + a[1] + "f", Double.parseDouble(a[0])) + '"';
            case "average":
                return Arrays.stream(a).mapToDouble(Double::parseDouble).average().getAsDouble();
            default:
                return '"' + String.format(Locale.ROOT, "%." + a[1] + "f", Double.parseDouble(a[0])) + '"';
        }
    }
}
