"""Ports of `chapters` with a difference planted in their source. None names a deviation.

Run as a program, with the name of a difference, this is such a port.
"""

import json
import re
import sys
from pathlib import Path
from types import ModuleType

import reference
from conformance.suite import Refused

TOPICS = "tables preparing features outliers weighted forest softmax regression components clusters"


class Kahan(float):
    """A total that `+=` adds to as Java's DoubleStream does."""

    total = excess = 0.0

    def __iadd__(self, term):
        term -= self.excess
        total = self.total + term
        excess = (total - self.total) - term
        new = Kahan(total - excess)
        new.total, new.excess = total, excess
        return new


class Neumaier(float):
    """A total that `+=` adds to as Ruby's sum does."""

    total = lost = 0.0

    def __iadd__(self, term):
        total = self.total + term
        larger, smaller = sorted((self.total, term), key=abs, reverse=True)
        lost = self.lost + ((larger - total) + smaller)
        new = Neumaier(total + lost)
        new.total, new.lost = total, lost
        return new


def everywhere(kind):
    """In each sum and mean that these modules take themselves."""
    starts = r"(total = |squares = |gradient = |sse = |totals = \[|, (?=0\.0[,)\n]))0\.0"
    means = "def _mean(values):\n    return dot(values, [1] * len(values)) / len(values)\n\n"
    return [
        ("", starts, rf"\1{kind}()"),
        ("tables", "return total", "return float(total)"),
        ("tables", "def less", f"{means}def less"),
        (
            "tables",
            r"return float\(MEAN.*",
            "return _mean(values) if values else MEAN.mean(values)",
        ),
        ("tables", r"= MEAN.*", "= [_mean(each) for each in columns_of(rows)]"),
    ]


SORTING = """
from conformance.suite.steps import Rules
from ..arithmetic.split import label_order

def by_name(counts, firsts, names):
    return np.array([[sorted(names).index(name)] * firsts.shape[1] for name in names])

def tree(*arguments):
    return Rules({label_order: by_name}).run(usual, *arguments)
"""

# Each has the topic, a pattern and what takes its place.
DIFFERENCES = {
    "compensated stream sums": everywhere("Kahan"),
    "compensated sum": everywhere("Neumaier"),
    "compensated softmax total": [
        ("softmax", r"total = 0.0(?=\n +for term in e)", "total = Kahan()")
    ],
    "compensated importances": [("forest", "total = 0.0", "total = Kahan()")],
    "bias last": [
        ("softmax", r"z = list\(bias\)", "z = [0.0 for _ in bias]"),
        ("softmax", "return z\n", "return [a + b for a, b in zip(z, bias)]\n"),
    ],
    "dot in two lanes": [
        (
            "tables",
            r"total = 0.0\n.*\n.*\n    return total",
            "lanes, p = [0.0, 0.0], [x * y for x, y in zip(a, b)]\n"
            "    for i in range(len(p) // 2 * 2): lanes[i % 2] += p[i]\n"
            "    return lanes[0] + lanes[1] + (p[-1] if len(p) % 2 else 0)",
        )
    ],
    "gini by subtraction": [
        ("weighted", "squares = 0.0", "rest = 1.0"),
        ("weighted", r"squares \+=", "rest -="),
        ("weighted", "1 - squares", "rest"),
    ],
    "gini with labels sorted": [("weighted", "for label in totals", "for label in sorted(totals)")],
    "forest's gini with labels sorted": [
        (
            "forest",
            r"from ..arithmetic.tree import tree",
            "from ..arithmetic.tree import tree as usual\n" + SORTING,
        ),
        ("forest", r"\[\*counts\]", "sorted(counts)"),
    ],
    "node weight in sorted order": [("weighted", "/ whole", "/ weight_of(rising)")],
    "first seen mode": [("preparing", r"sorted\(counts\)", "counts")],
    "intercept by subtraction": [
        (
            "regression",
            r"return target_mean - dot\(means, w\)",
            "for a, b in zip(means, w): target_mean -= a * b\n    return target_mean",
        )
    ],
    "columns, then rows": [
        (
            "components",
            r"= rotated\(a, p, q, t, c, s\)",
            "= columns_of(turned(columns_of(turned(a, p, q, c, s)), p, q, c, s))",
        )
    ],
    "stops at <=": [("components", "< DIAGONAL", "<= DIAGONAL")],
    "1000 sweeps": [("regression", "10_000", "1000")],
    "last nearest centre": [
        ("clusters", r"min\(enumerate\(centers\)", "min([*enumerate(centers)][::-1]")
    ],
}


def port(difference):
    """Its functions, by name."""
    functions, package = {}, f"reference.planted_{list(DIFFERENCES).index(difference)}"
    sys.modules[package] = ModuleType(package)
    for topic in TOPICS.split():
        text = (Path(reference.__file__).parent / "chapters" / f"{topic}.py").read_text("utf-8")
        for where, pattern, new in DIFFERENCES[difference]:
            if where in ("", topic):
                text, count = re.subn(pattern, new, text)
                assert count or not where, pattern
        module = sys.modules[f"{package}.{topic}"] = ModuleType(f"{package}.{topic}")
        vars(module).update(__package__=package, Kahan=Kahan, Neumaier=Neumaier)
        exec(text, vars(module))
        own = vars(module).items()
        functions |= {k: f for k, f in own if getattr(f, "__module__", "") == module.__name__}
    return functions


if __name__ == "__main__":
    functions = port(sys.argv[1])
    for request in map(json.loads, sys.stdin):
        try:
            said = {"output": functions[request["op"]](**request["input"])}
        except Refused as refused:
            said = {"error": str(refused)}
        except KeyError:
            said = {"unsupported": True}
        print(json.dumps({"id": request["id"], **said}), flush=True)
