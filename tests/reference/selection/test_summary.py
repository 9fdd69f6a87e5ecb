import statistics
from fractions import Fraction

import numpy as np
import pytest

from tests.reference.selection.asking import ask


@pytest.mark.parametrize(
    ("scores", "mean", "std"),
    [([75, 80, 85, 80, 80], 80, "3.16"), ([80, 85, 90, 80, 85], 84, "3.74")],
)
def test_published_summaries(scores, mean, std):
    output = ask("summary", scores=scores, weights=[1] * 5)
    assert (output["mean"], f"{output['std']:.2f}") == (mean, std)


@pytest.mark.parametrize(
    "deviations", [(), ("one-pass-variance",), ("welford-variance", "weights-normalised-first")]
)
def test_it_is_close_to_exact_arithmetic_under_any_rounding(deviations):
    random = np.random.default_rng(0)
    for count in range(2, 40):
        scores, weights = random.random((2, count)).tolist()
        exact = [Fraction(w) * Fraction(s) for w, s in zip(weights, scores, strict=True)]
        assert ask("summary", *deviations, scores=scores, weights=weights) == pytest.approx(
            {
                "mean": statistics.mean(scores),
                "weighted_mean": float(sum(exact) / sum(map(Fraction, weights))),
                "std": statistics.pstdev(scores),
                "sample_std": statistics.stdev(scores),
                "min": min(scores),
                "max": max(scores),
            },
            rel=1e-13,
        )


def test_one_score_has_no_sample_std():
    output = ask("summary", scores=[0.7], weights=[2])
    assert (output["std"], output["sample_std"]) == (0, None)
