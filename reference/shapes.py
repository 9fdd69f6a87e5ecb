"""The schemas of labels, folds and models, which many operations share."""

from collections.abc import Mapping

from conformance.suite.schemas import (
    BOOLEAN,
    COUNT,
    INTEGER,
    NUMBER,
    NUMBERS,
    ROW_NUMBERS,
    SEED,
    TEXT,
    Schema,
    array,
    nullable,
    record,
)

LABEL: Schema = {"type": ["string", "integer"]}
LABELS = array(LABEL)
TARGETS = array({"type": ["string", "number"]})
FOLD = record(train=ROW_NUMBERS, test=ROW_NUMBERS)
FOLDS = array(FOLD)
METRICS = array(TEXT, minItems=1, uniqueItems=True)
LINEAR_MODEL = record(intercept=NUMBER, coefficients=NUMBERS)

BOOSTING_SETTINGS: Mapping[str, Schema] = {
    "rounds": COUNT,
    "learning_rate": NUMBER,
    "max_leaves": COUNT,
    "min_leaf_rows": COUNT,
    "max_bins": COUNT,
}


def _kind_needs(kind: str, field: str) -> Schema:
    return {"if": {"properties": {"kind": {"const": kind}}}, "then": {"required": [field]}}


MODEL: Schema = {
    **record(
        {
            "standardize": BOOLEAN,
            "max_depth": nullable(INTEGER),
            "strategy": TEXT,
            "seed": SEED,
            "c": NUMBER,
            **BOOSTING_SETTINGS,
        },
        kind=TEXT,
    ),
    "allOf": [_kind_needs("tree", "max_depth"), _kind_needs("dummy", "strategy")],
}
