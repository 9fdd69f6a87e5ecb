import pickle
from collections import defaultdict

import numpy as np
import pytest

from reference.deviations.generators.family import FAMILY, GENERATORS, LEFT_OUT
from reference.deviations.generators.source import Position
from tests.reference.asking import answered, ask


def test_shuffles_alone_tell_the_members_apart():
    """Many ports have no `random_ints`, whose large bounds would show rare redraws."""
    alike = defaultdict(list)
    for names in [(), *((name,) for name in FAMILY)]:
        orders = [ask("shuffle", *names, count=40, seed=seed) for seed in (0, 7)]
        alike[repr(orders)].append(names)
    assert [group for group in alike.values() if len(group) > 1] == []


def test_what_is_left_out_is_a_generator_and_a_draw():
    assert {name.rpartition("-")[0] for name in LEFT_OUT} <= set(GENERATORS)


@pytest.mark.parametrize("name", FAMILY)
def test_a_source_is_a_value_that_goes_on_where_it_stopped(name):
    bounds = np.array([1, 5, 2**30 + 1] * 10)
    whole, end = Position(name, 3).ints(bounds)
    first, middle = Position(name, 3).ints(bounds[:11])
    for source in (middle, middle, pickle.loads(pickle.dumps(middle))):
        rest, after = source.ints(bounds[11:])
        assert ([*first, *rest], after) == (list(whole), end)
    assert ((whole >= 0) & (whole < bounds)).all()


@pytest.mark.parametrize(
    "op", ["kfold", "holdout", "stratified_kfold", "dummy", "bootstrap", "paired_bootstrap"]
)
def test_another_generator_reaches_what_is_built_on_draws(op):
    assert any(ask(op, "go-shuffle", **fields) != output for fields, output in answered(op, 30))
