"""Loans, investment returns, descriptive statistics and money handling."""

import math
import statistics
from dataclasses import dataclass
from typing import Literal

TRADING_DAYS = 252
TAX_BRACKETS = [(11_000, 0.10), (44_725, 0.12), (95_375, 0.22), (182_100, 0.24)]
TOP_RATE = 0.32


@dataclass
class Loan:
    principal: float
    annual_rate: float
    months: int


@dataclass
class Installment:
    month: int
    interest: float
    repaid: float
    balance: float


@dataclass
class Summary:
    count: int
    mean: float
    median: float
    stdev: float
    low: float
    high: float


@dataclass
class Holding:
    symbol: str
    shares: int
    price: float


# Loans


def monthly_payment(loan: Loan) -> float:
    """The fixed payment that clears the loan, to the cent."""
    if loan.principal <= 0:
        raise ValueError("principal must be positive")
    if not 1 <= loan.months <= 480:
        raise ValueError("term must be between 1 and 480 months")
    if not 0 <= loan.annual_rate <= 1:
        raise ValueError("rate must be between 0 and 1")
    if loan.annual_rate == 0:
        return round(loan.principal / loan.months, 2)
    rate = loan.annual_rate / 12
    growth = (1 + rate) ** loan.months
    return round(loan.principal * rate * growth / (growth - 1), 2)


def amortize(loan: Loan) -> list[Installment]:
    """The repayment schedule. The last installment takes up what rounding left."""
    payment = monthly_payment(loan)
    balance = loan.principal
    schedule = []
    for month in range(1, loan.months + 1):
        interest = round(balance * loan.annual_rate / 12, 2)
        repaid = balance if month == loan.months else payment - interest
        balance = balance - repaid
        schedule.append(Installment(month, interest, repaid, balance))
    return schedule


def shift_month(year: int, month: int, offset: int) -> tuple[int, int]:
    """The year and month that lie `offset` months later, or earlier."""
    if not 1 <= month <= 12:
        raise ValueError(f"no such month: {month}")
    index = month - 1 + offset
    new_year = year + index // 12
    new_month = index % 12 + 1
    return new_year, new_month


# Investments


def future_value(principal: float, rate: float, years: float, continuous: bool = False) -> float:
    if rate <= -1:
        raise ValueError("rate must be above -100%")
    if continuous:
        return principal * math.exp(rate * years)
    return principal * (1 + rate) ** years


def npv(rate: float, cash_flows: list[float]) -> float:
    """Net present value, with the first flow today."""
    if rate <= -1:
        raise ValueError("rate must be above -100%")
    return sum(flow / (1 + rate) ** t for t, flow in enumerate(cash_flows))


def irr(cash_flows: list[float]) -> float:
    """Internal rate of return, by bisection."""
    low, high = -0.99, 10.0
    if npv(low, cash_flows) * npv(high, cash_flows) >= 0:
        raise ValueError("the cash flows have no rate of return")
    while high - low > 1e-9:
        middle = (low + high) / 2
        if npv(low, cash_flows) * npv(middle, cash_flows) <= 0:
            high = middle
        else:
            low = middle
    return (low + high) / 2


def log_returns(prices: list[float]) -> list[float]:
    if any(price <= 0 for price in prices):
        raise ValueError("prices must be positive")
    return [math.log(after / before) for before, after in zip(prices, prices[1:])]  # noqa: B905, RUF007


def sharpe_ratio(returns: list[float], risk_free: float = 0.0) -> float:
    """The annualised Sharpe ratio of daily returns."""
    if len(returns) < 2:
        raise ValueError("need at least two returns")
    excess = [r - risk_free / TRADING_DAYS for r in returns]
    spread = statistics.stdev(excess)
    if spread == 0:
        raise ValueError("returns do not vary")
    return statistics.fmean(excess) / spread * math.sqrt(TRADING_DAYS)


def max_drawdown(prices: list[float]) -> tuple[float, int, int]:
    """The deepest fall as a fraction of the peak, and where it starts and ends."""
    if not prices or min(prices) <= 0:
        raise ValueError("prices must be positive")
    peak = 0
    worst, start, end = 0.0, 0, 0
    for i, price in enumerate(prices):
        if price > prices[peak]:
            peak = i
        fall = (prices[peak] - price) / prices[peak]
        if fall > worst:
            worst, start, end = fall, peak, i
    return worst, start, end


def weights(holdings: list[Holding]) -> dict[str, float]:
    """Each symbol's share of the portfolio."""
    values: dict[str, float] = {}
    for holding in holdings:
        values[holding.symbol] = values.get(holding.symbol, 0.0) + holding.shares * holding.price
    total = math.fsum(values.values())
    if total <= 0:
        raise ValueError("the portfolio is worth nothing")
    return {symbol: value / total for symbol, value in values.items()}


def largest_holdings(holdings: list[Holding], count: int = 3) -> list[str]:
    if count < 0:
        raise ValueError("count must not be negative")
    ranked = sorted(holdings, key=lambda h: h.shares * h.price, reverse=True)
    return [holding.symbol for holding in ranked[:count]]


# Statistics


def describe(values: list[float]) -> Summary:
    if len(values) < 2:
        raise ValueError("need at least two values")
    return Summary(
        count=len(values),
        mean=statistics.mean(values),
        median=statistics.median(values),
        stdev=statistics.stdev(values),
        low=min(values),
        high=max(values),
    )


def percentile(
    values: list[float], percent: float, method: Literal["linear", "nearest"] = "linear"
) -> float:
    if not values:
        raise ValueError("no values")
    if not 0 <= percent <= 100:
        raise ValueError("percent must be between 0 and 100")
    ordered = sorted(values)
    rank = percent / 100 * (len(ordered) - 1)
    if method == "nearest":
        return ordered[round(rank)]
    below = math.floor(rank)
    above = math.ceil(rank)
    return ordered[below] + (ordered[above] - ordered[below]) * (rank - below)


def moving_average(values: list[float], window: int) -> list[float]:
    if window < 1:
        raise ValueError("window must be at least 1")
    return [sum(values[i : i + window]) / window for i in range(len(values) - window + 1)]


def exponential_average(values: list[float], span: int) -> list[float]:
    if span < 1:
        raise ValueError("span must be at least 1")
    alpha = 2 / (span + 1)
    averages: list[float] = []
    for value in values:
        averages.append(alpha * value + (1 - alpha) * averages[-1] if averages else value)
    return averages


def beta(asset: list[float], market: list[float]) -> float:
    """How far the asset moves with the market."""
    if len(asset) != len(market) or len(asset) < 2:
        raise ValueError("need two series of the same length")
    variance = statistics.variance(market)
    if variance == 0:
        raise ValueError("the market does not vary")
    return statistics.covariance(asset, market) / variance


def histogram(values: list[float], width: float) -> list[tuple[int, int]]:
    """The number of values in each bucket that has any, by bucket."""
    if width <= 0:
        raise ValueError("width must be positive")
    counts: dict[int, int] = {}
    for value in values:
        bucket = int(value // width)
        counts[bucket] = counts.get(bucket, 0) + 1
    return sorted(counts.items())


# Money


def to_cents(amount: float) -> int:
    return round(amount * 100)


def split_evenly(cents: int, people: int) -> list[int]:
    """Shares that add up to the whole. The first people get the odd cents."""
    if not 1 <= people <= 100:
        raise ValueError("people must be between 1 and 100")
    share, extra = divmod(cents, people)
    return [share + 1 if i < extra else share for i in range(people)]


def allocate(cents: int, ratios: list[int]) -> list[int]:
    """Shares in proportion, by the largest remainder."""
    if cents < 0 or not ratios or min(ratios) < 0 or sum(ratios) == 0:
        raise ValueError("need an amount and ratios that are not negative")
    total = sum(ratios)
    shares = [cents * ratio // total for ratio in ratios]
    remainders = [cents * ratio % total for ratio in ratios]
    order = sorted(range(len(ratios)), key=lambda i: -remainders[i])
    for i in order[: cents - sum(shares)]:
        shares[i] += 1
    return shares


def income_tax(income: float) -> float:
    if income < 0:
        raise ValueError("income must not be negative")
    tax = 0.0
    floor = 0
    for ceiling, rate in TAX_BRACKETS:
        if income <= ceiling:
            return round(tax + (income - floor) * rate, 2)
        tax += (ceiling - floor) * rate
        floor = ceiling
    return round(tax + (income - floor) * TOP_RATE, 2)


def format_money(amount: float, symbol: str = "$") -> str:
    """Such as $1,234.50, with a debt in parentheses."""
    text = f"{symbol}{abs(amount):,.2f}"
    return f"({text})" if amount < 0 else text


def format_change(before: float, after: float) -> str:
    if before == 0:
        raise ValueError("no change from zero")
    change = (after - before) / abs(before) * 100
    return f"{change:+.1f}%"


def describe_rate(rate: float) -> str:
    percent = round(rate * 100, 3)
    return f"{percent}% a year"
