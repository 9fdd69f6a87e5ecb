"""Precision, recall and F1 as the threshold moves."""

import numpy as np

from reference.arithmetic.arrays import Flags, Floats, require_paired
from reference.arithmetic.metrics import Confusion, positive_scores
from reference.rules import Rules, Stage, Step


@Step
def lowest_positive(rules: Rules, thresholds: Floats) -> Floats:
    """The lowest score that each threshold calls positive: the threshold itself."""
    return thresholds


@Stage
def sweep(
    rules: Rules, scores: Floats, positives: Flags, thresholds: Floats
) -> dict[str, list[float]]:
    require_paired(scores, positives)
    lowest = lowest_positive(rules, thresholds)
    hits, others = np.sort(scores[positives]), np.sort(scores[~positives])
    missed = zip(
        hits.searchsorted(lowest).tolist(), others.searchsorted(lowest).tolist(), strict=True
    )
    counts = [Confusion(len(hits) - fn, len(others) - tn, fn, tn) for fn, tn in missed]
    each = [positive_scores(rules, confusion) for confusion in counts]
    return {name: [at[name] for at in each] for name in ("precision", "recall", "f1")}
