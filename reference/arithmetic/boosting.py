"""Histogram gradient boosting with the log loss. `boosted_tree.py` grows each round's tree."""

import numpy as np

from reference.arithmetic.arrays import Flags, Floats, Input, Json
from reference.arithmetic.bins import MOST_ROWS, Bins, in_units
from reference.arithmetic.boosted_tree import Settings, grow, tree_values
from reference.arithmetic.log_loss import base_log_odds, derivatives, require_both_classes, sigmoid
from reference.refusal import require
from reference.rules import Rules, Stage


def given_settings(fields: Input) -> Settings:
    settings = Settings(**{name: fields[name] for name in Settings._fields if name in fields})
    for name, least in (("rounds", 0), ("max_leaves", 2), ("min_leaf_rows", 1), ("max_bins", 2)):
        require(getattr(settings, name) >= least, f"{name} is below {least}")
    require(settings.learning_rate > 0, "learning_rate is not above 0")
    return settings


@Stage
def fit_boosting(rules: Rules, features: Floats, positives: Flags, settings: Settings) -> Json:
    require(len(features) <= MOST_ROWS, f"boosting takes at most {MOST_ROWS} rows")
    require_both_classes(positives)
    bins = Bins(rules, features, settings.max_bins)
    baseline = base_log_odds(rules, positives)
    z, trees = np.full(len(features), baseline), []
    for _ in range(settings.rounds):
        g, h = derivatives(rules, z, positives)
        tree, values = grow(rules, bins, in_units(g), in_units(h), settings)
        trees.append(tree)
        z = z + values
    return {"baseline": baseline, "trees": trees}


def predict_boosting(rules: Rules, model: Json, queries: Floats) -> Floats:
    z = np.full(len(queries), model["baseline"])
    for tree in model["trees"]:
        z = z + tree_values(rules, tree, queries)
    return sigmoid(rules, z)[0]
