"""Precision, recall and F1 as the threshold moves."""

import numpy as np

from conformance.suite import Stage, Step

from .arrays import Flags, Floats, require_paired
from .metrics import Confusion, positive_scores


@Step
def lowest_positive(thresholds: Floats) -> Floats:
    """The lowest score that each threshold calls positive: the threshold itself."""
    return thresholds


@Stage
def sweep(scores: Floats, positives: Flags, thresholds: Floats) -> dict[str, list[float]]:
    require_paired(scores, positives)
    lowest = lowest_positive(thresholds)
    hits, others = np.sort(scores[positives]), np.sort(scores[~positives])
    missed = zip(
        hits.searchsorted(lowest).tolist(), others.searchsorted(lowest).tolist(), strict=True
    )
    counts = [Confusion(len(hits) - fn, len(others) - tn, fn, tn) for fn, tn in missed]
    each = [positive_scores(confusion) for confusion in counts]
    return {name: [at[name] for at in each] for name in ("precision", "recall", "f1")}
