import json
import subprocess

from tests.reference.asking import ask
from tests.toolchains import require

PROGRAM = """class Doubles {
    public static void main(String[] seeds) {
        for (String seed : seeds) {
            var random = new java.util.Random(Long.parseLong(seed));
            System.out.println(java.util.Arrays.toString(random.doubles(500).toArray()));
        }
    }
}"""


def test_the_values_are_the_jdks(tmp_path):
    require("javac", "install a JDK")
    seeds, source = [0, 42, -7, (1 << 52) + 1], tmp_path / "Doubles.java"
    source.write_text(PROGRAM)
    lines = subprocess.check_output(["java", source, *map(str, seeds)], text=True).splitlines()
    ours = [ask("random_doubles", seed=seed, count=500)["values"] for seed in seeds]
    assert ours == list(map(json.loads, lines))
