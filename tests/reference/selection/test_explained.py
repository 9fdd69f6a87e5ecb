import sys

import pytest

import conformance


@pytest.mark.parametrize(
    "name",
    [
        "pooled-mean",
        "size-weighted-mean",
        "std-divisor-n-minus-one",
        "scaler-fitted-before-split",
        "loss-maximised",
        "last-best-candidate",
    ],
)
def test_a_port_with_one_mistake_fails_and_is_told_which(name):
    command = [sys.executable, "-m", "reference", "serve", "--deviate", name]
    (port,) = conformance.check(command, profiles="selection").ports
    assert not port.ok
    assert port.explanation.confirmed
    assert [cause.deviation.name for cause in port.explanation.causes] == [name]
