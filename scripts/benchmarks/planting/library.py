"""An ordinary module of 300 lines, which the benchmark takes as a user's reference."""

import math
from typing import Literal

BANDS = [(12_000.0, 0.0), (50_000.0, 0.2), (150_000.0, 0.4)]
EARTH_KM = 6371.0


def _needs(condition: object, what: str) -> None:
    if not condition:
        raise ValueError(what)


def vat(net: float, percent: float) -> float:
    """The tax on a price, in whole cents."""
    return round(net * percent / 100, 2)


def income_tax(income: float) -> float:
    """Each band's rate on the part of the income that lies in it."""
    _needs(income >= 0, "a negative income")
    due, floor = 0.0, 0.0
    for ceiling, rate in BANDS:
        due += (min(income, ceiling) - floor) * rate
        if income <= ceiling:
            return due
        floor = ceiling
    return due + (income - floor) * 0.45


def split_bill(cents: int, people: int) -> list[int]:
    """Equal shares, of which the first take the odd cents."""
    _needs(0 < people <= 50, "too few or too many people")
    share = cents // people
    extra = cents - share * people
    return [share + 1 if at < extra else share for at in range(people)]


def present_value(rate: float, flows: list[float]) -> float:
    """The first flow is not discounted."""
    _needs(rate > -1, "a rate of -100% or less")
    total = 0.0
    for year, flow in enumerate(flows):
        total += flow / (1 + rate) ** year
    return total


def compound(amount: float, rate: float, years: float, way: Literal["yearly", "ever"]) -> float:
    """What an amount grows to."""
    _needs(0 <= rate <= 1 and 0 <= years <= 100, "out of range")
    if way == "ever":
        return amount * math.exp(rate * years)
    return amount * math.pow(1 + rate, years)


def schedule(principal: float, rate: float, months: int) -> list[dict[str, float]]:
    """Equal parts of the principal, with interest on what is left."""
    _needs(principal > 0 and 0 < rate < 1 and 1 <= months <= 120, "not a loan")
    part = principal / months
    rows = []
    for _ in range(months):
        interest = principal * rate / 12
        principal -= part
        rows.append({"interest": interest, "left": principal})
    return rows


def drawdown(prices: list[float]) -> tuple[float, int]:
    """The deepest fall from a peak, and where it ends."""
    _needs(prices and min(prices) > 0, "prices are positive")
    peak, worst, end = prices[0], 0.0, 0
    for at, price in enumerate(prices):
        peak = max(peak, price)
        fall = (peak - price) / peak
        if fall > worst:
            worst, end = fall, at
    return worst, end


def log_returns(prices: list[float]) -> list[float]:
    """One for each pair of neighbours."""
    _needs(all(price > 0 for price in prices), "prices are positive")
    return [math.log(prices[at] / prices[at - 1]) for at in range(1, len(prices))]


def mean(values: list[float]) -> float:
    """Added exactly."""
    _needs(values, "no values")
    return math.fsum(values) / len(values)


def variance(values: list[float]) -> float:
    """Of a sample."""
    _needs(len(values) > 1, "too few values")
    centre = mean(values)
    squares = 0.0
    for value in values:
        squares += (value - centre) * (value - centre)
    return squares / (len(values) - 1)


def weighted_mean(values: list[float], weights: list[float]) -> float:
    """The weights need not add up to 1."""
    _needs(values and len(values) == len(weights), "unequal lengths")
    _needs(min(weights) > 0, "weights are positive")
    top = bottom = 0.0
    for value, weight in zip(values, weights, strict=True):
        top += value * weight
        bottom += weight
    return top / bottom


def percentile(values: list[float], percent: float) -> float:
    """Between the two nearest values, in a straight line."""
    _needs(values and 0 <= percent <= 100, "out of range")
    ordered = sorted(values)
    position = (len(ordered) - 1) * percent / 100
    below = int(position)
    low, high = ordered[below], ordered[min(below + 1, len(ordered) - 1)]
    share = position - below
    return low + (high - low) * share


def mode(words: list[str]) -> str:
    """The commonest, and of equals the first."""
    _needs(words, "no words")
    counts: dict[str, int] = {}
    for word in words:
        counts[word] = counts.get(word, 0) + 1
    return max(counts, key=counts.__getitem__)


def ranking(scores: list[float]) -> list[int]:
    """Positions from best to worst."""
    return sorted(range(len(scores)), key=lambda at: -scores[at])


def moving_average(values: list[float], window: int) -> list[float]:
    """Of each full window."""
    _needs(window > 0, "an empty window")
    averages = []
    for end in range(window, len(values) + 1):
        averages.append(mean(values[end - window : end]))
    return averages


def smoothed(values: list[float], alpha: float) -> list[float]:
    """Exponential smoothing, from the first value."""
    _needs(values and 0 < alpha <= 1, "out of range")
    level = values[0]
    levels = []
    for value in values:
        level = alpha * value + (1 - alpha) * level
        levels.append(level)
    return levels


def histogram(values: list[float], bins: int) -> list[int]:
    """Equal bins from the least value to the greatest, which is in the last."""
    _needs(values and 0 < bins <= 30, "out of range")
    least, span = min(values), max(values) - min(values)
    _needs(span > 0, "all values are equal")
    counts = [0] * bins
    for value in values:
        at = math.floor((value - least) / span * bins)
        counts[min(at, bins - 1)] += 1
    return counts


def line_through(xs: list[float], ys: list[float]) -> tuple[float, float]:
    """The slope and intercept of least squares."""
    _needs(len(xs) == len(ys) > 1, "unequal lengths")
    mean_x, mean_y = mean(xs), mean(ys)
    across = along = 0.0
    for x, y in zip(xs, ys, strict=True):
        across += (x - mean_x) * (y - mean_y)
        along += (x - mean_x) ** 2
    _needs(along > 0, "all x are equal")
    slope = across / along
    return slope, mean_y - slope * mean_x


def polynomial(coefficients: list[float], x: float) -> float:
    """By Horner's rule, the highest power first."""
    result = 0.0
    for coefficient in coefficients:
        result = result * x + coefficient
    return result


def cube_root(x: float) -> float:
    """By bisection."""
    _needs(0 <= x <= 1e6, "out of range")
    left, right = 0.0, max(1.0, x)
    while right - left > 1e-6:
        middle = (left + right) / 2
        if middle * middle * middle < x:
            left = middle
        else:
            right = middle
    return left


def distance(start: tuple[float, float], stop: tuple[float, float]) -> float:
    """In km along the earth, between two latitudes and longitudes."""
    north = math.radians(stop[0] - start[0])
    east = math.radians(stop[1] - start[1])
    narrowing = math.cos(math.radians(start[0])) * math.cos(math.radians(stop[0]))
    chord = math.sin(north / 2) ** 2 + narrowing * math.sin(east / 2) ** 2
    return 2 * EARTH_KM * math.asin(math.sqrt(min(1.0, abs(chord))))


def kinetic_energy(mass: float, speed: float) -> float:
    """In joules."""
    return mass * speed**2 / 2


def fahrenheit(celsius: float) -> float:
    """From Celsius."""
    return celsius * 9 / 5 + 32


def bearing(degrees: int, turn: int) -> int:
    """After a turn, from 0 to 359."""
    return (degrees + turn) % 360


def grade(points: float) -> str:
    """From points out of 100."""
    if points >= 90:
        return "A"
    if points >= 75:
        return "B"
    if points >= 50:
        return "C"
    return "F"


def next_seed(seed: int) -> int:
    """One step of a linear congruential generator."""
    _needs(0 <= seed < 2**31, "out of range")
    mixed = seed * 1103515245 + 12345
    return mixed % 2**31


def price_tag(amount: float, currency: str) -> str:
    """With two decimals."""
    return f"{amount:.2f} {currency}"


def totals(names: list[str], amounts: list[float]) -> list[tuple[str, float]]:
    """By name, in the order of first appearance."""
    _needs(len(names) == len(amounts), "unequal lengths")
    sums: dict[str, float] = {}
    for name, amount in zip(names, amounts, strict=True):
        sums[name] = sums.get(name, 0.0) + amount
    return list(sums.items())


def softmax(scores: list[float]) -> list[float]:
    """Probabilities that add up to 1."""
    _needs(scores, "no scores")
    top = max(scores)
    powers = [math.exp(score - top) for score in scores]
    whole = math.fsum(powers)
    return [power / whole for power in powers]


def trapezoid(heights: list[float], width: float) -> float:
    """The area under equally spaced heights."""
    area = 0.0
    for at in range(len(heights) - 1):
        area += (heights[at] + heights[at + 1]) / 2 * width
    return area


def is_leap(year: int) -> bool:
    """In the Gregorian calendar."""
    return year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)


def outliers(values: list[float], limit: float) -> list[int]:
    """The positions of the values that are more than so many deviations from the mean."""
    centre = mean(values)
    spread = math.sqrt(variance(values))
    found = []
    for at, value in enumerate(values):
        if abs(value - centre) > limit * spread:
            found.append(at)
    return found


def clamp(value: float, least: float, most: float) -> float:
    """The nearest value within the limits."""
    _needs(least <= most, "the limits are crossed")
    return min(max(value, least), most)


def hours(minutes: int) -> str:
    """As H:MM."""
    whole, rest = divmod(minutes, 60)
    return f"{whole}:{rest:02}"
