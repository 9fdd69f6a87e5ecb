"""Ports of `library.py`: its own text, with some lines written as a porter might write them."""

from collections.abc import Mapping
from pathlib import Path

LIBRARY = Path(__file__).with_name("library.py")

FORESEEN = {
    "round(net * percent / 100, 2)": "math.floor(net * percent / 100 * 100 + 0.5) / 100",
    "cents // people": "(abs(cents) // people) * (-1 if cents < 0 else 1)",
    "principal * rate / 12": "principal * (rate / 12)",
    "fall > worst": "fall >= worst",
    "range(1, len(prices))": "range(1, len(prices) - 1)",
    "math.fsum(values)": "functools.reduce(operator.add, values)",
    "low + (high - low) * share": "low * (1 - share) + high * share",
    "max(counts, key": "max(reversed(counts), key",
    "sorted(range(len(scores)), key": "sorted(range(len(scores))[::-1], key",
    "alpha * value + (1 - alpha) * level": "level + alpha * (value - level)",
    "result * x + coefficient": "float(F(result) * F(x) + F(coefficient))",
    "mass * speed**2 / 2": "mass * speed * speed / 2",
    "celsius * 9 / 5 + 32": "celsius * 1.8 + 32",
    "(degrees + turn) % 360": "int(math.fmod(degrees + turn, 360))",
    "points >= 75": "points > 75",
    "seed * 1103515245 + 12345": "int(float(seed) * 1103515245 + 12345)",
    'f"{amount:.2f} {currency}"': "f\"{D(amount).quantize(D('.01'), 'ROUND_HALF_UP')} {currency}\"",
    "list(sums.items())": "sorted(sums.items())",
    "power / whole": "power * (1 / whole)",
    "math.pow(1 + rate, years)": "math.exp(years * math.log(1 + rate))",
    "math.radians(stop[0] - start[0])": "(stop[0] - start[0]) * math.pi / 180",
}
"""Differences of the kinds that are derived."""

UNFORESEEN = {
    "(income - floor) * 0.45": "(income - floor) * 0.4",
    "enumerate(flows)": "enumerate(flows, 1)",
    "(len(values) - 1)": "len(values)",
    "top / bottom": "top / bottom * (1 + 2**-52)",
    "mean_y - slope * mean_x": "mean([y - slope * x for x, y in zip(xs, ys)])",
    "right - left > 1e-6": "right - left > 1e-7",
    "heights[at + 1]) / 2 * width": "heights[at]) / 2 * width",
    " or year % 400 == 0": "",
    "math.exp(rate * years)": "math.e ** (rate * years)",
}
"""Differences for which any confirmed cause is a false one."""

_ADAPTER = """
import functools, json, operator, sys
from decimal import Decimal as D
from fractions import Fraction as F
for request in map(json.loads, sys.stdin):
    try:
        said = {"output": globals()[request["op"]](**request["input"])}
    except Exception as error:
        said = {"error": str(error)}
    print(json.dumps({"id": request["id"], **said}), flush=True)
"""


def write_port(path: Path, edits: Mapping[str, str]) -> set[int]:
    """Returns the numbers of the lines that it changed."""
    text, lines = LIBRARY.read_text(encoding="utf-8"), set()
    for old, new in edits.items():
        assert text.count(old) == 1, old
        lines.add(text[: text.index(old)].count("\n") + 1)
        text = text.replace(old, new)
    path.write_text(text + _ADAPTER, encoding="utf-8")
    return lines
