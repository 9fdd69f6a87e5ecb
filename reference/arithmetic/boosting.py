"""Histogram gradient boosting with the log loss. `boosted_tree.py` grows each round's tree."""

import numpy as np

from conformance.suite import Input, Json, Stage, require

from .arrays import Flags, Floats
from .bins import MOST_ROWS, Bins, in_units
from .boosted_tree import Settings, grow, tree_values
from .log_loss import base_log_odds, derivatives, require_both_classes, sigmoid


def given_settings(fields: Input) -> Settings:
    settings = Settings(**{name: fields[name] for name in Settings._fields if name in fields})
    for name, least in (("rounds", 0), ("max_leaves", 2), ("min_leaf_rows", 1), ("max_bins", 2)):
        require(getattr(settings, name) >= least, f"{name} is below {least}")
    require(settings.learning_rate > 0, "learning_rate is not above 0")
    return settings


@Stage
def fit_boosting(features: Floats, positives: Flags, settings: Settings) -> Json:
    require(len(features) <= MOST_ROWS, f"boosting takes at most {MOST_ROWS} rows")
    require_both_classes(positives)
    bins = Bins(features, settings.max_bins)
    baseline = base_log_odds(positives)
    z, trees = np.full(len(features), baseline), []
    for _ in range(settings.rounds):
        g, h = derivatives(z, positives)
        tree, values = grow(bins, in_units(g), in_units(h), settings)
        trees.append(tree)
        z = z + values
    return {"baseline": baseline, "trees": trees}


def predict_boosting(model: Json, queries: Floats) -> Floats:
    z = np.full(len(queries), model["baseline"])
    for tree in model["trees"]:
        z = z + tree_values(tree, queries)
    return sigmoid(z)[0]
