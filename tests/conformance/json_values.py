"""Hypothesis strategies for the values that fixtures hold."""

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

QUICK = settings(
    max_examples=60,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)

_TRICKY = ["\n", " ", "\\", '"', "#", "- id: ", "  op: ", "cases:", "x" * 60, "\x85", "\u2028"]
texts = st.text() | st.lists(st.sampled_from(_TRICKY)).map("".join)
scalars = (
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False)
) | texts
values = st.recursive(
    scalars, lambda inner: st.lists(inner) | st.dictionaries(texts, inner), max_leaves=12
)
