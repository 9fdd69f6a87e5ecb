# finance.py in Ruby, with the adapter for the protocol at the end.
require "json"

module Finance
  TRADING_DAYS = 252
  TAX_BRACKETS = [[11_000, 0.10], [44_725, 0.12], [95_375, 0.22], [182_100, 0.24]].freeze
  TOP_RATE = 0.32

  module_function

  def check(ok, message) = ok || raise(ArgumentError, message)
  def mean(xs) = xs.sum / xs.size
  def variance(xs) = covariance(xs, xs)
  def stdev(xs) = Math.sqrt(variance(xs))

  def covariance(xs, ys)
    mx, my = mean(xs), mean(ys)
    xs.zip(ys).sum { |x, y| (x - mx) * (y - my) } / (xs.size - 1)
  end

  def median(xs)
    ordered = xs.sort
    (ordered[(xs.size - 1) / 2] + ordered[xs.size / 2]) / 2.0
  end

  def monthly_payment(loan:)
    principal, annual_rate, months = loan.values_at(:principal, :annual_rate, :months)
    check principal.positive?, "principal must be positive"
    check months.between?(1, 480), "term must be between 1 and 480 months"
    check annual_rate.between?(0, 1), "rate must be between 0 and 1"
    return (principal / months).round(2) if annual_rate.zero?

    rate = annual_rate / 12
    growth = (1 + rate)**months
    (principal * rate * growth / (growth - 1)).round(2)
  end

  def amortize(loan:)
    payment = monthly_payment(loan:)
    balance = loan[:principal]
    (1..loan[:months]).map do |month|
      interest = (balance * loan[:annual_rate] / 12).round(2)
      repaid = month == loan[:months] ? balance : payment - interest
      balance -= repaid
      { month:, interest:, repaid:, balance: }
    end
  end

  def shift_month(year:, month:, offset:)
    check month.between?(1, 12), "no such month: #{month}"
    years, index = (month - 1 + offset).divmod(12)
    [year + years, index + 1]
  end

  def future_value(principal:, rate:, years:, continuous: false)
    check rate > -1, "rate must be above -100%"
    continuous ? principal * Math.exp(rate * years) : principal * (1 + rate)**years
  end

  def npv(rate:, cash_flows:)
    check rate > -1, "rate must be above -100%"
    cash_flows.each_with_index.sum { |flow, t| flow / (1 + rate)**t }
  end

  def irr(cash_flows:)
    at = ->(rate) { npv(rate:, cash_flows:) }
    low, high = -0.99, 10.0
    check (at[low] * at[high]).negative?, "the cash flows have no rate of return"
    while high - low > 1e-9
      middle = (low + high) / 2
      at[low] * at[middle] <= 0 ? high = middle : low = middle
    end
    (low + high) / 2
  end

  def log_returns(prices:)
    check prices.all?(&:positive?), "prices must be positive"
    prices.each_cons(2).map { |before, after| Math.log(after / before) }
  end

  def sharpe_ratio(returns:, risk_free: 0.0)
    check returns.size >= 2, "need at least two returns"
    excess = returns.map { |r| r - risk_free / TRADING_DAYS }
    spread = stdev(excess)
    check !spread.zero?, "returns do not vary"
    mean(excess) / spread * Math.sqrt(TRADING_DAYS)
  end

  def max_drawdown(prices:)
    check prices.any? && prices.min.positive?, "prices must be positive"
    peak = 0
    worst = [0.0, 0, 0]
    prices.each_with_index do |price, i|
      peak = i if price > prices[peak]
      fall = (prices[peak] - price) / prices[peak]
      worst = [fall, peak, i] if fall > worst.first
    end
    worst
  end

  def weights(holdings:)
    values = holdings.group_by { |h| h[:symbol] }
                     .transform_values { |lots| lots.sum { |h| h[:shares] * h[:price] } }
    total = values.values.sum
    check total.positive?, "the portfolio is worth nothing"
    values.transform_values { |value| value / total }
  end

  def largest_holdings(holdings:, count: 3)
    check count >= 0, "count must not be negative"
    holdings.sort_by { |h| h[:shares] * h[:price] }.reverse.first(count).map { |h| h[:symbol] }
  end

  def describe(values:)
    check values.size >= 2, "need at least two values"
    { count: values.size, mean: mean(values), median: median(values), stdev: stdev(values),
      low: values.min, high: values.max }
  end

  def percentile(values:, percent:, method: "linear")
    check values.any?, "no values"
    check percent.between?(0, 100), "percent must be between 0 and 100"
    ordered = values.sort
    rank = percent / 100.0 * (ordered.size - 1)
    return ordered[rank.round] if method == "nearest"

    below, above = ordered[rank.floor], ordered[rank.ceil]
    below + (above - below) * (rank - rank.floor)
  end

  def moving_average(values:, window:)
    check window >= 1, "window must be at least 1"
    values.each_cons(window).map { |part| mean(part) }
  end

  def exponential_average(values:, span:)
    check span >= 1, "span must be at least 1"
    alpha = 2.0 / (span + 1)
    values.each_with_object([]) do |value, averages|
      averages << (averages.empty? ? value : alpha * value + (1 - alpha) * averages.last)
    end
  end

  def beta(asset:, market:)
    check asset.size == market.size && asset.size >= 2, "need two series of the same length"
    spread = variance(market)
    check !spread.zero?, "the market does not vary"
    covariance(asset, market) / spread
  end

  def histogram(values:, width:)
    check width.positive?, "width must be positive"
    values.map { |value| (value / width).floor }.tally.sort
  end

  def to_cents(amount:) = (amount * 100).round

  def split_evenly(cents:, people:)
    check people.between?(1, 100), "people must be between 1 and 100"
    share, extra = cents.divmod(people)
    Array.new(people) { |i| i < extra ? share + 1 : share }
  end

  def allocate(cents:, ratios:)
    total = ratios.sum
    check cents >= 0 && ratios.none?(&:negative?) && total.positive?, "need an amount and ratios"
    shares, remainders = ratios.map { |ratio| (cents * ratio).divmod(total) }.transpose
    order = ratios.each_index.sort_by { |i| [-remainders[i], i] }
    order.first(cents - shares.sum).each { |i| shares[i] += 1 }
    shares
  end

  def income_tax(income:)
    check income >= 0, "income must not be negative"
    tax = 0.0
    floor = 0
    TAX_BRACKETS.each do |ceiling, rate|
      return (tax + (income - floor) * rate).round(2) if income <= ceiling

      tax += (ceiling - floor) * rate
      floor = ceiling
    end
    (tax + (income - floor) * TOP_RATE).round(2)
  end

  def format_money(amount:, symbol: "$")
    text = symbol + format("%.2f", amount.abs).gsub(/(\d)(?=(\d{3})+\.)/, '\1,')
    amount.negative? ? "(#{text})" : text
  end

  def format_change(before:, after:)
    check !before.zero?, "no change from zero"
    format("%+.1f%%", (after - before) / before.abs * 100)
  end

  def describe_rate(rate:) = "#{(rate * 100).round(3)}% a year"
end

$stdin.each_line do |line|
  request = JSON.parse(line, symbolize_names: true)
  answer = begin
    { output: Finance.public_send(request[:op], **request[:input]) }
  rescue ArgumentError => e
    { error: e.message }
  end
  puts JSON.generate({ id: request[:id], **answer }, allow_nan: true)
end
