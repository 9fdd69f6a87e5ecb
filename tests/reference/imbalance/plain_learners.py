"""The specification's exp, log, logistic and boosting, read line by line into plain loops."""

import math
from itertools import pairwise

from tests.reference.asking import ask

LN2_HIGH, LN2_LOW = 0.6931471803691238, 1.9082149292705877e-10
EXP_TERMS = [1 / n for n in (6227020800, 479001600, 39916800, 3628800, 362880, 40320, 5040, 720)]
EXP_TERMS += [1 / 120, 1 / 24, 1 / 6, 1 / 2]
LOG_TERMS = [2 / n for n in (21, 19, 17, 15, 13, 11, 9, 7, 5, 3)]


def total(terms):
    result = 0.0
    for term in terms:
        result += term
    return result


def horner(terms, x):
    value = terms[0]
    for term in terms[1:]:
        value = value * x + term
    return value


def add3(large, middle, small):
    head = large + middle
    return head + (((large - head) + middle) + small)


def exp(x):
    x = max(x, -746)
    k = math.floor(x * 1.4426950408889634 + 0.5)
    high, low = x - k * LN2_HIGH, k * LN2_LOW
    r = high - low
    y = add3(1, high, (r * r) * horner(EXP_TERMS, r) - low)
    return (y * 2.0 ** (k // 2)) * 2.0 ** (k - k // 2)


def log(x):
    m, k = x, 0
    while m >= 1.4142135623730951:
        m, k = m / 2, k + 1
    while m < 0.7071067811865476:
        m, k = m * 2, k - 1
    f = m - 1
    s, half = f / (2 + f), (f * f) / 2
    z = s * s
    rest = z * horner(LOG_TERMS, z) + half
    return add3(k * LN2_HIGH, f, (s * rest + k * LN2_LOW) - half)


def sigmoid(z):
    e = exp(-abs(z))
    return (1 / (1 + e), e / (1 + e)) if z >= 0 else (e / (1 + e), 1 / (1 + e))


def derivatives(z, positive):
    p, q = sigmoid(z)
    return -q if positive else p, p * q


def loss(z, positive):
    e = exp(-abs(z))
    u = 1 + e
    return (log(u) + (e - (u - 1)) / u) + max(-z if positive else z, 0)


def log_odds(w, values):
    z = w[0]
    for weight, value in zip(w[1:], values, strict=True):
        z = z + weight * value
    return z


def logistic(features, targets, positive, c, queries):
    flags = [target == positive for target in targets]
    mean = [total(column) / len(features) for column in zip(*features, strict=True)]
    xs = [[1, *(value - m for value, m in zip(row, mean, strict=True))] for row in features]
    rows, each = list(zip(xs, flags, strict=True)), range(len(mean) + 1)
    penalty = [0] + [1 / c] * len(mean)

    def objective(w):
        losses = total(loss(log_odds(w, x[1:]), flag) for x, flag in rows)
        return losses + total((penalty[i] * w[i]) * w[i] for i in each) / 2

    w = [log(sum(flags) / flags.count(False))] + [0.0] * len(mean)
    for _ in range(100):
        at = [(x, *derivatives(log_odds(w, x[1:]), flag)) for x, flag in rows]
        gradient = [total(g * x[i] for x, g, _ in at) + penalty[i] * w[i] for i in each]
        hessian = [[total((h * x[i]) * x[j] for x, _, h in at) for j in each] for i in each]
        scale = [math.sqrt(hessian[i][i] + penalty[i]) for i in each]
        matrix = [[1.00000000001] * len(w) for _ in each]
        for i in each:
            for j in each[i + 1 :]:
                matrix[i][j] = matrix[j][i] = hessian[i][j] / (scale[i] * scale[j])
        solution = ask("solve", matrix=matrix, rhs=[gradient[i] / scale[i] for i in each])
        step = [solution["solution"][i] / scale[i] for i in each]
        if total(gradient[i] * step[i] for i in each) <= 1e-12 * objective(w):
            w = [w[i] - step[i] for i in each]
            break
        for _ in range(30):
            v = [w[i] - step[i] for i in each]
            if objective(v) < objective(w):
                w = v
                break
            step = [s / 2 for s in step]
        else:
            break
    for j, m in enumerate(mean):
        w[0] = w[0] - w[j + 1] * m
    return {
        "model": {"intercept": w[0], "coefficients": w[1:]},
        "probabilities": [sigmoid(log_odds(w, query))[0] for query in queries],
    }


def edges(column, max_bins):
    def middle(a, b):
        return (a + b) / 2 if a <= (a + b) / 2 < b else a

    if len(set(column)) <= max_bins:
        return [middle(a, b) for a, b in pairwise(sorted(set(column)))]
    v, found = sorted(column), []
    for k in range(1, max_bins):
        i, rest = divmod(k * len(v), max_bins)
        edge = middle(v[i - 1], v[i]) if rest == 0 else v[i]
        if edge not in found[-1:]:
            found.append(edge)
    return found


def sums(rows):
    return total(g for _, g, _ in rows), total(h for _, _, h in rows)


def new_leaf(rows, all_edges, min_leaf_rows):
    best, leaf = 0, {"node": {}, "rows": rows, "gain": 0}
    for feature, own_edges in enumerate(all_edges):
        for edge in own_edges:
            left = [row for row in rows if row[0][feature] <= edge]
            right = [row for row in rows if row[0][feature] > edge]
            (gl, hl), (gr, hr) = sums(left), sums(right)
            if min(len(left), len(right)) < min_leaf_rows or hl < 0.001 or hr < 0.001:
                continue
            d = gl * hr - gr * hl
            if (merit := (d * d) / (hl * hr)) > best:
                best = merit
                leaf.update(gain=best / (hl + hr), split=(feature, edge), sides=(left, right))
    return leaf


def value_of(node, query):
    while "value" not in node:
        node = node["left" if query[node["feature"]] <= node["threshold"] else "right"]
    return node["value"]


def boosting(features, targets, positive, queries, **given):
    settings = {"rounds": 100, "learning_rate": 0.1, "max_leaves": 31, "min_leaf_rows": 20}
    settings |= {"max_bins": 255} | given
    flags = [target == positive for target in targets]
    all_edges = [edges(column, settings["max_bins"]) for column in zip(*features, strict=True)]
    base, trees = log(sum(flags) / flags.count(False)), []
    z = [base] * len(features)
    for _ in range(settings["rounds"]):
        rows = [
            (row, *((x + 1572864) - 1572864 for x in derivatives(z[i], flags[i])))
            for i, row in enumerate(features)
        ]
        root = new_leaf(rows, all_edges, settings["min_leaf_rows"])
        leaves = [root]
        while len(leaves) < settings["max_leaves"] and any(leaf["gain"] > 0 for leaf in leaves):
            leaf = leaves.pop(max(range(len(leaves)), key=lambda i: leaves[i]["gain"]))
            leaves += [
                new_leaf(side, all_edges, settings["min_leaf_rows"]) for side in leaf["sides"]
            ]
            leaf["node"].update(feature=leaf["split"][0], threshold=leaf["split"][1])
            leaf["node"].update(
                gain=leaf["gain"], left=leaves[-2]["node"], right=leaves[-1]["node"]
            )
        for leaf in leaves:
            g, h = sums(leaf["rows"])
            leaf["node"]["value"] = 0 if leaf is root else settings["learning_rate"] * (-g / h)
        trees.append(root["node"])
        z = [z[i] + value_of(trees[-1], row) for i, row in enumerate(features)]
    scores = [total([base, *(value_of(tree, query) for tree in trees)]) for query in queries]
    probabilities = [sigmoid(score)[0] for score in scores]
    return {"model": {"baseline": base, "trees": trees}, "probabilities": probabilities}
