"""Prices, loans and delivery days of a small shop."""

import math
from dataclasses import dataclass
from typing import Annotated

from annotated_types import Interval


@dataclass
class Item:
    price: float
    count: Annotated[int, Interval(ge=1, le=999)]


def total(items: list[Item], tax_percent: float) -> int:
    """What the customer pays, in whole cents."""
    net = 0.0
    for item in items:
        net += item.price * item.count
    return round(net * (100 + tax_percent))


def shipping(weight: float) -> float:
    """A parcel of up to 2 kg goes at a flat rate."""
    if weight <= 0:
        raise ValueError("a parcel weighs something")
    if weight <= 2:
        return 4.9
    return 6.5 + 0.8 * math.ceil(weight - 2)


def instalment(amount: float, rate: float, months: int) -> float:
    """The monthly payment on a loan, at a yearly rate."""
    if amount <= 0 or rate <= 0 or months < 1:
        raise ValueError("a loan has an amount, a rate and a term")
    monthly = rate / 12
    growth = (1 + monthly) ** months
    return amount * monthly * growth / (growth - 1)


def median_price(prices: list[float]) -> float:
    if not prices:
        raise ValueError("there are no prices")
    ordered = sorted(prices)
    middle = len(ordered) // 2
    if len(ordered) % 2:
        return ordered[middle]
    return (ordered[middle - 1] + ordered[middle]) / 2


def weekday(today: int, days_later: int) -> int:
    """Monday is 0. An earlier day is a negative number of days later."""
    return (today + days_later) % 7
