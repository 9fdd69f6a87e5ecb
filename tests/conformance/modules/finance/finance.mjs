// finance.py in JavaScript, with the adapter for the protocol at the end.
import { createInterface } from "node:readline";

const TRADING_DAYS = 252;
const TAX_BRACKETS = [[11000, 0.1], [44725, 0.12], [95375, 0.22], [182100, 0.24]];
const TOP_RATE = 0.32;

const check = (ok, message) => {
  if (!ok) throw new RangeError(message);
};
const roundTo = (x, digits) => Math.round(x * 10 ** digits) / 10 ** digits;
const sum = (xs) => xs.reduce((a, b) => a + b, 0);
const mean = (xs) => sum(xs) / xs.length;
const ascending = (xs) => [...xs].sort((a, b) => a - b);

function covariance(xs, ys) {
  const [mx, my] = [mean(xs), mean(ys)];
  return sum(xs.map((x, i) => (x - mx) * (ys[i] - my))) / (xs.length - 1);
}
const variance = (xs) => covariance(xs, xs);
const stdev = (xs) => Math.sqrt(variance(xs));

function median(xs) {
  const ordered = ascending(xs);
  const middle = Math.floor(ordered.length / 2);
  return ordered.length % 2 ? ordered[middle] : (ordered[middle - 1] + ordered[middle]) / 2;
}

function monthlyPayment({ principal, annual_rate: annualRate, months }) {
  check(principal > 0, "principal must be positive");
  check(months >= 1 && months <= 480, "term must be between 1 and 480 months");
  check(annualRate >= 0 && annualRate <= 1, "rate must be between 0 and 1");
  if (annualRate === 0) return roundTo(principal / months, 2);
  const rate = annualRate / 12;
  const growth = (1 + rate) ** months;
  return roundTo((principal * rate * growth) / (growth - 1), 2);
}

function amortize(loan) {
  const payment = monthlyPayment(loan);
  let balance = loan.principal;
  const schedule = [];
  for (let month = 1; month <= loan.months; month++) {
    const interest = roundTo((balance * loan.annual_rate) / 12, 2);
    const repaid = month === loan.months ? balance : payment - interest;
    balance -= repaid;
    schedule.push({ month, interest, repaid, balance });
  }
  return schedule;
}

function shiftMonth(year, month, offset) {
  check(month >= 1 && month <= 12, `no such month: ${month}`);
  const index = month - 1 + offset;
  return [year + Math.floor(index / 12), (index % 12) + 1];
}

function futureValue(principal, rate, years, continuous = false) {
  check(rate > -1, "rate must be above -100%");
  return continuous ? principal * Math.exp(rate * years) : principal * (1 + rate) ** years;
}

function npv(rate, cashFlows) {
  check(rate > -1, "rate must be above -100%");
  return cashFlows.reduce((total, flow, t) => total + flow / (1 + rate) ** t, 0);
}

function irr(cashFlows) {
  let [low, high] = [-0.99, 10];
  check(npv(low, cashFlows) * npv(high, cashFlows) < 0, "the cash flows have no rate of return");
  while (high - low > 1e-9) {
    const middle = (low + high) / 2;
    if (npv(low, cashFlows) * npv(middle, cashFlows) <= 0) high = middle;
    else low = middle;
  }
  return (low + high) / 2;
}

function logReturns(prices) {
  check(prices.every((price) => price > 0), "prices must be positive");
  return prices.slice(1).map((price, i) => Math.log(price / prices[i]));
}

function sharpeRatio(returns, riskFree = 0) {
  check(returns.length >= 2, "need at least two returns");
  const excess = returns.map((r) => r - riskFree / TRADING_DAYS);
  const spread = stdev(excess);
  check(spread !== 0, "returns do not vary");
  return (mean(excess) / spread) * Math.sqrt(TRADING_DAYS);
}

function maxDrawdown(prices) {
  check(prices.length > 0 && Math.min(...prices) > 0, "prices must be positive");
  let peak = 0;
  let worst = [0, 0, 0];
  prices.forEach((price, i) => {
    if (price > prices[peak]) peak = i;
    const fall = (prices[peak] - price) / prices[peak];
    if (fall > worst[0]) worst = [fall, peak, i];
  });
  return worst;
}

function weights(holdings) {
  const values = new Map();
  for (const { symbol, shares, price } of holdings) {
    values.set(symbol, (values.get(symbol) ?? 0) + shares * price);
  }
  const total = sum([...values.values()]);
  check(total > 0, "the portfolio is worth nothing");
  return Object.fromEntries([...values].map(([symbol, value]) => [symbol, value / total]));
}

function largestHoldings(holdings, count = 3) {
  check(count >= 0, "count must not be negative");
  return [...holdings]
    .sort((a, b) => b.shares * b.price - a.shares * a.price)
    .slice(0, count)
    .map((holding) => holding.symbol);
}

function describe(values) {
  check(values.length >= 2, "need at least two values");
  return {
    count: values.length,
    mean: mean(values),
    median: median(values),
    stdev: stdev(values),
    low: Math.min(...values),
    high: Math.max(...values),
  };
}

function percentile(values, percent, method = "linear") {
  check(values.length > 0, "no values");
  check(percent >= 0 && percent <= 100, "percent must be between 0 and 100");
  const ordered = ascending(values);
  const rank = (percent / 100) * (ordered.length - 1);
  if (method === "nearest") return ordered[Math.round(rank)];
  const [below, above] = [Math.floor(rank), Math.ceil(rank)];
  return ordered[below] + (ordered[above] - ordered[below]) * (rank - below);
}

function movingAverage(values, window) {
  check(window >= 1, "window must be at least 1");
  const length = Math.max(0, values.length - window + 1);
  return Array.from({ length }, (_, i) => mean(values.slice(i, i + window)));
}

function exponentialAverage(values, span) {
  check(span >= 1, "span must be at least 1");
  const alpha = 2 / (span + 1);
  let average;
  return values.map((value, i) => (average = i ? alpha * value + (1 - alpha) * average : value));
}

function beta(asset, market) {
  check(asset.length === market.length && asset.length >= 2, "need two series of the same length");
  const spread = variance(market);
  check(spread !== 0, "the market does not vary");
  return covariance(asset, market) / spread;
}

function histogram(values, width) {
  check(width > 0, "width must be positive");
  const counts = new Map();
  for (const value of values) {
    const bucket = Math.floor(value / width);
    counts.set(bucket, (counts.get(bucket) ?? 0) + 1);
  }
  return [...counts].sort(([a], [b]) => a - b);
}

const toCents = (amount) => Math.round(amount * 100);

function splitEvenly(cents, people) {
  check(people >= 1 && people <= 100, "people must be between 1 and 100");
  const share = Math.floor(cents / people);
  const extra = cents % people;
  return Array.from({ length: people }, (_, i) => (i < extra ? share + 1 : share));
}

function allocate(cents, ratios) {
  const total = sum(ratios);
  check(cents >= 0 && ratios.every((r) => r >= 0) && total > 0, "need an amount and ratios");
  const shares = ratios.map((ratio) => Math.floor((cents * ratio) / total));
  const remainders = ratios.map((ratio) => (cents * ratio) % total);
  const order = [...ratios.keys()].sort((a, b) => remainders[b] - remainders[a]);
  for (const i of order.slice(0, cents - sum(shares))) shares[i] += 1;
  return shares;
}

function incomeTax(income) {
  check(income >= 0, "income must not be negative");
  let tax = 0;
  let floor = 0;
  for (const [ceiling, rate] of TAX_BRACKETS) {
    if (income <= ceiling) return roundTo(tax + (income - floor) * rate, 2);
    tax += (ceiling - floor) * rate;
    floor = ceiling;
  }
  return roundTo(tax + (income - floor) * TOP_RATE, 2);
}

function formatMoney(amount, symbol = "$") {
  const digits = { minimumFractionDigits: 2, maximumFractionDigits: 2 };
  const text = symbol + Math.abs(amount).toLocaleString("en-US", digits);
  return amount < 0 ? `(${text})` : text;
}

function formatChange(before, after) {
  check(before !== 0, "no change from zero");
  const change = ((after - before) / Math.abs(before)) * 100;
  return `${change >= 0 ? "+" : ""}${change.toFixed(1)}%`;
}

const describeRate = (rate) => `${roundTo(rate * 100, 3)}% a year`;

const operations = {
  monthly_payment: (a) => monthlyPayment(a.loan),
  amortize: (a) => amortize(a.loan),
  shift_month: (a) => shiftMonth(a.year, a.month, a.offset),
  future_value: (a) => futureValue(a.principal, a.rate, a.years, a.continuous),
  npv: (a) => npv(a.rate, a.cash_flows),
  irr: (a) => irr(a.cash_flows),
  log_returns: (a) => logReturns(a.prices),
  sharpe_ratio: (a) => sharpeRatio(a.returns, a.risk_free),
  max_drawdown: (a) => maxDrawdown(a.prices),
  weights: (a) => weights(a.holdings),
  largest_holdings: (a) => largestHoldings(a.holdings, a.count),
  describe: (a) => describe(a.values),
  percentile: (a) => percentile(a.values, a.percent, a.method),
  moving_average: (a) => movingAverage(a.values, a.window),
  exponential_average: (a) => exponentialAverage(a.values, a.span),
  beta: (a) => beta(a.asset, a.market),
  histogram: (a) => histogram(a.values, a.width),
  to_cents: (a) => toCents(a.amount),
  split_evenly: (a) => splitEvenly(a.cents, a.people),
  allocate: (a) => allocate(a.cents, a.ratios),
  income_tax: (a) => incomeTax(a.income),
  format_money: (a) => formatMoney(a.amount, a.symbol),
  format_change: (a) => formatChange(a.before, a.after),
  describe_rate: (a) => describeRate(a.rate),
};

for await (const line of createInterface({ input: process.stdin })) {
  const { id, op, input } = JSON.parse(line);
  try {
    console.log(JSON.stringify({ id, output: operations[op](input) }));
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    console.log(JSON.stringify({ id, error: error.message }));
  }
}
