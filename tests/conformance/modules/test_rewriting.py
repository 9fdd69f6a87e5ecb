"""Run unchanged, the rewritten code gives the original's bits."""

import colorsys
import inspect
import runpy
import statistics
import sys
from pathlib import Path

import numpy as np
import pytest

from conformance.modules.cases.inputs import Inputs
from conformance.modules.hints import Signature
from conformance.modules.importing import import_rewritten
from conformance.modules.running.calling import Caller
from conformance.suite import Draw, Refused
from conformance.suite.loading import Origin
from tests.conformance.modules.rewritten import Rewritten

STYLES = Path(__file__).with_name("styles").resolve()


def outcome(caller, fields):
    try:
        with np.errstate(all="ignore"):
            return repr(caller.call(fields))
    except Refused as refused:
        return type(refused), str(refused)


@pytest.mark.parametrize("name", ["plain", "arrays"])
def test_each_style_gives_the_originals_answers_and_errors(name, monkeypatch):
    monkeypatch.syspath_prepend(STYLES)
    original = __import__(name)
    rewritten = import_rewritten(Origin(STYLES / f"{name}.py", STYLES))
    functions = [
        each
        for each, value in vars(original).items()
        if inspect.isroutine(value) and "return" in getattr(value, "__annotations__", {})
    ]
    functions += ["cached"] * (name == "plain")
    assert len(functions) >= 5
    for each in functions:
        callers = [Caller(vars(module)[each]) for module in (original, rewritten)]
        inputs, answered = Inputs(Signature(callers[0].function).input_schema, (1000.0,)), 0
        for seed in range(60):
            fields = inputs.draw(Draw.seeded(seed, 12))
            before, after = (outcome(caller, fields) for caller in callers)
            assert before == after, (each, fields)
            answered += isinstance(before, str)
        assert answered > 10, each
    del sys.modules[name]


def test_two_of_pythons_own_modules_give_the_same_bits():
    colours, stats = (Rewritten(inspect.getsource(each)).module for each in (colorsys, statistics))
    for seed in range(100):
        draw = Draw.seeded(seed)
        rgb, data = [abs(draw.double()) for _ in "rgb"], draw.numbers(draw.size(3))
        for name in colorsys.__all__:
            assert repr(getattr(colours, name)(*rgb)) == repr(getattr(colorsys, name)(*rgb))
        for name in ("fmean", "median", "quantiles", "stdev", "multimode", "median_grouped"):
            assert repr(getattr(stats, name)(data)) == repr(getattr(statistics, name)(data))
        assert stats.NormalDist().inv_cdf(rgb[0]) == statistics.NormalDist().inv_cdf(rgb[0])


CAUGHT = "try:\n    {}\nexcept Exception as error:\n    return type(error)"
EFFECTS = {
    "a list is extended in place": "b = a = [1]\na += [2] * 2\nreturn b",
    "a list changes before it is added": "a = [1, 2]\nreturn a + [0] + [a.pop()]",
    "an array changes before it is added": (
        "import numpy\na = numpy.ones(2)\nreturn (a * 3 + (a.fill(5) or 1)).tolist()"
    ),
    "a target is evaluated once": "a, it = [0, 0], iter([1, 0])\na[next(it)] += 2.5\nreturn a",
    "a template takes any values": (
        "return '%5.1f%% %s %-6.2f|%r %05.1f' % (2.25, (1,), 0.5, 1e16, 7), '%s' % [1.5], '%s' % {}"
    ),
    "a template takes names": "return '%(a).1f' % {'a': 0.25}, '%*.1f %.1f' % (6, 0.25, 0.5)",
    "a template lacks a value": CAUGHT.format("'%.1f %.1f' % 0.25"),
    "a template is cut short": CAUGHT.format("'%.1f %' % 0.25"),
    "braces take any values": (
        "return '{:.1f}{{{!r:>5}{self}'.format(0.25, 'a', self=1e16), '{0.real}{0}'.format(2.5)"
    ),
    "braces lack a value": CAUGHT.format("'{:.1f} {}'.format(0.25)"),
    "points are of one length": "import math\n" + CAUGHT.format("math.dist((1.0, 2), [3.0])"),
    "points may be integers": "import math\nreturn math.dist((2**53 + 1, 0.1), [1, 0.7])",
    "a chain stops early": "return 2 < 1 < 1 / 0, 1 < abs(-2) < 3",
    "a total is unbound until needed": "for _ in ():\n    t += 0.5\nreturn 1",
    "a loop is left by an error": (
        "t = 0.0\ntry:\n    for x in 2, 0:\n        t += 1 / x\nexcept ArithmeticError:\n"
        "    return t"
    ),
    "a total is taken out of its dict": (
        "d = e = {1: 0.5}\nfor x in 1, 2:\n    d[1] += x\n    if x == 2: e.clear()\nreturn d"
    ),
    "a total changes its kind": (
        "from fractions import Fraction as F\nt = 0\nfor x in 1, F(1, 3), 0.5: t += x\nreturn t"
    ),
    "zero keeps its sign": "t = -0.0\nfor x in 0, 0:\n    t -= x\nreturn t",
    "text is added up": "t = ''\nfor x in 'ab':\n    t += x * 2\nreturn t, '%d' % 3",
    "a class is made inside": (
        "class C:\n    k = 2 * 3.5\n    def m(self): return self.k / 3\nreturn C().m()"
    ),
    "a name is rebound": "sum = lambda xs: list(xs)\nreturn sum(x * x for x in (1, 2))",
    "equal keys are identical": "return sorted([1, 1.0, True], reverse=True), max(1, 1.0, key=abs)",
    "a dict view stays live": "d = {}\nview = d.items()\nd[1] = 2\nreturn list(view)",
    "a method is another's": "import types\nreturn types.SimpleNamespace(sum=len).sum('ab')",
    "a docstring stays": "def g():\n    'Words.'\nreturn g.__doc__",
    "a format is nested": "w = 7\nreturn f'{2.675:.2f} {1.5!r:>{w * 2}} {w=} {True}'",
}


@pytest.mark.parametrize("body", EFFECTS.values(), ids=list(EFFECTS))
def test_effects_and_their_order_are_kept(body, tmp_path):
    text = "def f():\n" + "".join(f"    {line}\n" for line in body.split("\n"))
    (tmp_path / "lib.py").write_text(text)
    assert repr(Rewritten(text).f()) == repr(runpy.run_path(tmp_path / "lib.py")["f"]())


def test_a_deviation_has_its_line_and_keeps_its_name_when_the_file_is_edited_elsewhere():
    function = "def f(a, b):\n    if a < b:\n        return a < 2 * b\n"
    before = Rewritten(function).deviations
    after = Rewritten(f"def g(x):\n    return x < 1\n\n\n{function}").deviations
    assert [before[name].where for name in ("or-equal@f", "or-equal@f.2")] == [
        "lib.py:2",
        "lib.py:3",
    ]
    assert after["or-equal@f.2"].where == "lib.py:7"
    assert after["or-equal@f.2"].description == "Compares with <= for <, in `return a < 2 * b`."
    assert all(after[name].description == each.description for name, each in before.items())
