"""Out-of-fold predictions, scored once."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from conformance.suite import Input, Step, require

from .arrays import Ints
from .cross_validation import predict_fold, require_fittable
from .folds import Fold
from .models import Data, Predictions, score


def joined(parts: Sequence[Predictions], order: Ints | slice = slice(None)) -> Predictions:
    """The parts end to end, then rearranged. A field that the model doesn't give stays None."""
    fields: list[Any] = [
        None if field[0] is None else np.concatenate(field)[order]
        for field in zip(*parts, strict=True)
    ]
    return Predictions(*fields)


@Step
def pooling_order(tested: Ints) -> Ints:
    """The positions, among the folds' test rows end to end, of rows 0, 1, 2..."""
    return np.argsort(tested)


@Step
def pooled(
    data: Data, folds: Sequence[Fold], model: Input, metrics: Sequence[str]
) -> tuple[Predictions, dict[str, float]]:
    require_fittable(data, model, metrics)
    tested = np.concatenate([fold.test for fold in folds])
    times = np.bincount(tested, minlength=len(data.targets))
    require((times == 1).all(), "the folds must test each row exactly once")
    order = pooling_order(tested)
    predictions = joined([predict_fold(data, fold, model) for fold in folds], order)
    return predictions, score(data.take(tested[order]), predictions, metrics)
