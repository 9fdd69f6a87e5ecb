"""A suite about shopping, to show that the engine needs nothing of the built-in one."""

import math

import numpy as np

from conformance.suite import Operation, Step, Suite, deviation, example, refusal, require, schemas
from conformance.suite.sums import Sum

BASKET = Sum("basket", "the prices of a basket")


@Step
def whole_coins(amount):
    return math.floor(amount)


def total(prices):
    require(prices, "the basket is empty")
    return {"total": float(BASKET.total(np.array(prices, dtype=float)))}


def points(prices):
    return {"points": whole_coins(total(prices)["total"])}


@deviation("logic", whole_coins, "Rounds the coins up.", "Round them down.")
def coins_rounded_up(amount):
    return math.ceil(amount)


def examples():
    yield example("tenths", "The order of the sum shows.", prices=[0.1, 0.2, 0.3])
    for count in range(3, 15):
        prices = [(7 * count * i % 100 + 1) / 7 for i in range(count)]
        yield example(f"of-{count}", "Each addition rounds.", prices=prices)
    yield refusal("empty", "There is nothing to pay.", prices=[])


def operation(function, output, **more):
    return Operation(
        function.__name__,
        f"The {function.__name__} of a basket.",
        schemas.record(prices=schemas.NUMBERS),
        schemas.record(**{function.__name__: output}),
        function,
        examples,
        lambda draw: {"prices": [draw.decimal(1, 999, -2) for _ in range(draw.size())]},
        profile="shop",
        **more,
    )


TOTAL = operation(total, schemas.NUMBER)
POINTS = operation(points, schemas.INTEGER, uses=("total",))
SUITE = Suite([BASKET, TOTAL, POINTS, coins_rounded_up], profiles=("shop",))
