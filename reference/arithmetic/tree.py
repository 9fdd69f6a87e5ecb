"""A classification tree. `split.py` chooses each node's split."""

import numpy as np

from conformance.suite import Json, Refused, Stage, Step, require

from .arrays import Flags, Floats, Ints, Label, Labels, require_paired
from .labelling import class_codes
from .split import best_split


@Step
def vote(codes: Ints, names: list[Label]) -> Label:
    """The most frequent label; of equals, the first seen."""
    votes = np.bincount(codes)[codes]
    return names[int(codes[votes.argmax()])]


@Step
def depth_used_up(depth: int, max_depth: int) -> bool:
    return depth >= max_depth


@Step
def empty_child() -> Label | None:
    """The label of a child with no rows. The specified threshold never leaves one."""
    raise Refused("a split has left a child with no rows")


def require_depth(max_depth: int | None) -> None:
    require(max_depth is None or max_depth >= 0, f"max_depth is negative: {max_depth}")


def fit_tree(features: Floats, targets: Labels, max_depth: int | None) -> Json:
    require_paired(features, targets)
    require_depth(max_depth)
    codes, names = class_codes(targets.tolist())
    require(set(map(type, names)) in ({str}, {int}), "labels must be all strings or all integers")

    def grow(features: Floats, codes: Ints, depth: int) -> Json:
        if not len(codes):
            return {"label": empty_child()}
        too_deep = max_depth is not None and depth_used_up(depth, max_depth)
        pure = (codes == codes[0]).all()
        split = None if pure or too_deep else best_split(features, codes, names)
        if split is None:
            return {"label": vote(codes, names)}
        left = features[:, split.feature] <= split.threshold
        require(
            max_depth is not None or 0 < np.count_nonzero(left) < len(left), "a split never ends"
        )
        return {
            **split._asdict(),
            "left": grow(features.compress(left, axis=0), codes.compress(left), depth + 1),
            "right": grow(features.compress(~left, axis=0), codes.compress(~left), depth + 1),
        }

    return grow(features, codes, 0)


@Step
def goes_left(values: Floats, threshold: float) -> Flags:
    return values <= threshold


def predict_tree(model: Json, queries: Floats) -> Labels:
    predictions = np.empty(len(queries), dtype=object)
    pending = [(model, np.arange(len(queries)))]
    while pending:
        node, reached = pending.pop()
        if "label" in node:
            predictions[reached] = node["label"]
        else:
            left = goes_left(queries[reached, node["feature"]], node["threshold"])
            pending += [(node["left"], reached[left]), (node["right"], reached[~left])]
    return predictions


@Stage
def tree(
    features: Floats, targets: Labels, max_depth: int | None, queries: Floats
) -> tuple[Json, Labels]:
    model = fit_tree(features, targets, max_depth)
    return model, predict_tree(model, queries)
