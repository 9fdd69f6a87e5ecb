import ast
import operator
from dataclasses import replace
from functools import partial, reduce

import numpy as np
import pytest

from conformance.fixtures import Selection, select
from conformance.suite import unwatched
from conformance.suite.answering import same_answer
from conformance.suite.steps import SPECIFICATION
from conformance.watching.watcher import Watcher
from reference import SUITE
from tests.conformance.suite.toy import TOTAL


class Listener(Watcher):
    def __init__(self):
        super().__init__(SPECIFICATION)
        self.operators = []

    def operate(self, name, a, b):
        self.operators.append(name)
        return super().operate(name, a, b)


def watched(function):
    listener = Listener()
    return listener.answer(replace(TOTAL, function=function), {}).value, listener.operators


def half(x, by=2, *, plus=0):
    return x / by + plus


class Base:
    def __init__(self, x):
        self.__x = x * 2

    def __call__(self):
        self.__x -= 1
        return self.__x


class Derived(Base):
    def __init__(self):
        super().__init__(1.5)


def with_a_closure():
    total = 0.0

    def add(x):
        nonlocal total
        total += x

    add(0.5)
    return total


def with_effects_in_a_target():
    items, places = [1.0, 2.0], [0, 1]
    items[places.pop()] *= 3
    items[places.pop()], first = 5.0, items[0]
    return [items, places, first]


def in_place():
    whole = np.ones(3)
    part = whole[1:]
    part /= 4
    return whole.tolist()


@unwatched
def left_alone(x):
    return x * 2


PAIR = (lambda x: x + 1, lambda x: x - 1)


@pytest.mark.parametrize(
    ("function", "operators"),
    [
        (lambda: half(3.0), ["truediv", "add"]),
        (lambda: list(map(partial(half, by=4), [1.0])), ["truediv", "add"]),
        (lambda: reduce(operator.mul, [1.0, 2.0, 3.0]), ["mul", "mul"]),
        (lambda: float(np.subtract(1.0, 0.5)), ["sub"]),
        (lambda: Derived()(), ["mul", "isub"]),
        (lambda: [PAIR[1](1), PAIR[0](1)], ["sub", "add"]),
        (lambda: left_alone(2.0), []),
        (with_a_closure, ["iadd"]),
        (with_effects_in_a_target, ["imul"]),
        (in_place, ["itruediv"]),
    ],
)
def test_a_twin_shows_each_operator_and_gives_the_same_result(function, operators):
    assert watched(function) == (function(), operators)


def test_a_module_that_was_compiled_from_a_tree_is_watched_by_that_tree():
    tree = ast.parse("def f():\n    x = 1.0\n    return x / 4")
    module = {"__tree__": tree}
    exec(compile(tree, "<no file>", "exec", dont_inherit=True), module)
    assert watched(module["f"]) == (0.25, ["truediv"])


def test_a_function_whose_file_has_changed_runs_as_it_was(tmp_path):
    file, module = tmp_path / "edited.py", {}
    exec(compile("def f(x=1.0):\n    return x / 4", str(file), "exec"), module)
    file.write_text("def f(x=1.0):\n    return x * 4")
    assert watched(module["f"]) == (0.25, [])


def test_watching_changes_no_answer_of_the_built_in_suite():
    cases = select(Selection(), ("core", "selection")).cases
    watcher = Watcher(SPECIFICATION)
    answers = [watcher.answer(SUITE.operations[case.op], case.input) for case in cases]
    assert [c.id for c, a in zip(cases, answers, strict=True) if not same_answer(c.answer, a)] == []
