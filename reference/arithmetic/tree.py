"""A classification tree. `split.py` chooses each node's split."""

import numpy as np

from reference.arithmetic.arrays import Flags, Floats, Ints, Json, Label, Labels, require_paired
from reference.arithmetic.labelling import class_codes
from reference.arithmetic.split import best_split
from reference.refusal import require
from reference.rules import Rules, Stage, Step


@Step
def vote(rules: Rules, codes: Ints, names: list[Label]) -> Label:
    """The most frequent label; of equals, the first seen."""
    votes = np.bincount(codes)[codes]
    return names[int(codes[votes.argmax()])]


@Step
def depth_used_up(rules: Rules, depth: int, max_depth: int) -> bool:
    return depth >= max_depth


def fit_tree(rules: Rules, features: Floats, targets: Labels, max_depth: int | None) -> Json:
    require_paired(features, targets)
    require(max_depth is None or max_depth >= 0, f"max_depth is negative: {max_depth}")
    codes, names = class_codes(targets.tolist())
    require(set(map(type, names)) in ({str}, {int}), "labels must be all strings or all integers")

    def grow(features: Floats, codes: Ints, depth: int) -> Json:
        too_deep = max_depth is not None and depth_used_up(rules, depth, max_depth)
        pure = (codes == codes[0]).all()
        split = None if pure or too_deep else best_split(rules, features, codes, names)
        if split is None:
            return {"label": vote(rules, codes, names)}
        left = features[:, split.feature] <= split.threshold
        return {
            **split._asdict(),
            "left": grow(features.compress(left, axis=0), codes.compress(left), depth + 1),
            "right": grow(features.compress(~left, axis=0), codes.compress(~left), depth + 1),
        }

    return grow(features, codes, 0)


@Step
def goes_left(rules: Rules, values: Floats, threshold: float) -> Flags:
    return values <= threshold


def predict_tree(rules: Rules, model: Json, queries: Floats) -> Labels:
    predictions = np.empty(len(queries), dtype=object)
    pending = [(model, np.arange(len(queries)))]
    while pending:
        node, reached = pending.pop()
        if "label" in node:
            predictions[reached] = node["label"]
        else:
            left = goes_left(rules, queries[reached, node["feature"]], node["threshold"])
            pending += [(node["left"], reached[left]), (node["right"], reached[~left])]
    return predictions


@Stage
def tree(
    rules: Rules, features: Floats, targets: Labels, max_depth: int | None, queries: Floats
) -> tuple[Json, Labels]:
    model = fit_tree(rules, features, targets, max_depth)
    return model, predict_tree(rules, model, queries)
