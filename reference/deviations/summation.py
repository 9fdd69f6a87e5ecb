"""Other ways to add up a list, or to take its mean. `places.py` makes deviations of them."""

import math
from fractions import Fraction


def plain(terms: list[float], total: float = 0.0) -> float:
    for term in terms:
        total += term
    return total


def pairwise(terms: list[float]) -> float:
    n = len(terms)
    if n < 8:
        return plain(terms)
    if n > 128:
        half = n // 2 - n // 2 % 8
        return pairwise(terms[:half]) + pairwise(terms[half:])
    whole = n - n % 8
    r = [plain(terms[lane:whole:8]) for lane in range(8)]
    return plain(terms[whole:], ((r[0] + r[1]) + (r[2] + r[3])) + ((r[4] + r[5]) + (r[6] + r[7])))


def _kahan(terms: list[float]) -> tuple[float, float]:
    total = excess = 0.0
    for term in terms:
        corrected = term - excess
        following = total + corrected
        total, excess = following, (following - total) - corrected
    return total, excess


def textbook_kahan(terms: list[float]) -> float:
    return _kahan(terms)[0]


def kahan(terms: list[float]) -> float:
    total, excess = _kahan(terms)
    return total - excess


def neumaier(terms: list[float]) -> float:
    total = lost = 0.0
    for term in terms:
        larger, smaller = (total, term) if abs(total) >= abs(term) else (term, total)
        total += term
        lost += (larger - total) + smaller
    return total + lost


def exact(terms: list[float]) -> float:
    return math.fsum(terms) if math.isfinite(plain(terms)) else plain(terms)


def from_the_right(terms: list[float]) -> float:
    return plain(terms[::-1])


def in_lanes(width: int, terms: list[float]) -> float:
    whole = len(terms) - len(terms) % width
    lanes = [plain(terms[lane:whole:width]) for lane in range(width)]
    while half := len(lanes) // 2:
        lanes = [low + high for low, high in zip(lanes[:half], lanes[half:], strict=True)]
    return plain(terms[whole:], lanes[0])


def exact_mean(terms: list[float]) -> float:
    if not all(map(math.isfinite, terms)):
        return plain(terms)
    return float(sum(map(Fraction, terms), Fraction()) / len(terms))


def running_mean(terms: list[float]) -> float:
    mean = 0.0
    for count, term in enumerate(terms, 1):
        mean += (term - mean) / count
    return mean


def fused(a: float, b: float, c: float) -> float:
    """a·b + c, rounded once: dividing Python's integers is correctly rounded."""
    try:
        (p, q), (r, s), (t, u) = a.as_integer_ratio(), b.as_integer_ratio(), c.as_integer_ratio()
        return (p * r * u + t * q * s) / (q * s * u)
    except (OverflowError, ValueError):  # Something is not finite.
        return a * b + c


def fused_products(terms: list[float], factors: list[float]) -> float:
    total = 0.0
    for term, factor in zip(terms, factors, strict=True):
        total = fused(term, factor, total)
    return total
