"""Other languages' own answers."""

import json
import subprocess
from pathlib import Path

from tests.toolchains import require


def _answers(command, questions):
    lines = "".join(" ".join(map(str, question)) + "\n" for question in questions)
    done = subprocess.run(command, input=lines, capture_output=True, text=True, check=True)
    return [json.loads(line) for line in done.stdout.splitlines()]


def java(questions):
    require("javac", "install a JDK")
    return _answers(["java", Path(__file__).with_name("Jdk.java")], questions)


def ruby(expression, questions):
    """`x` holds a question's numbers."""
    script = f"STDIN.each_line {{ |line| x = line.split.map(&:to_f); p({expression}) }}"
    return _answers([require("ruby", "install Ruby"), "-e", script], questions)


def node(expression, questions):
    script = f"""for (const line of require("fs").readFileSync(0, "utf8").trim().split("\\n")) {{
        const x = line.split(" ").map(Number);
        console.log(JSON.stringify({expression}));
    }}"""
    return _answers([require("node", "install Node.js"), "-e", script], questions)


def c(expression, questions, folder):
    """`x` holds a question's three numbers."""
    source, program = folder / "main.c", folder / "main"
    source.write_text(f"""#include <math.h>
        #include <stdio.h>
        int main(void) {{
            double x[3];
            while (scanf("%lf %lf %lf", x, x + 1, x + 2) == 3) printf("%.17e\\n", {expression});
        }}""")
    subprocess.run(
        [require("cc", "install a C compiler"), source, "-o", program, "-lm"], check=True
    )
    return _answers([program], questions)
