"""Deviations that no case tells apart, with the reason. An explanation lists each as an option."""

_ALL_POSITIVE = (
    "The terms there are positive and of similar size, so Neumaier's compensation loses nothing."
)

SAME: dict[tuple[str, ...], str] = {
    ("neumaier-sum@area", "exact-sum@area"): _ALL_POSITIVE,
    ("neumaier-sum@gini", "exact-sum@gini"): _ALL_POSITIVE,
    ("reversed-sum@prediction", "reversed-sum@products"): "From the right, the intercept is last.",
}


def documented_as_same(*names: str) -> bool:
    return any(set(names) <= set(group) for group in SAME)
