"""The specification's splits, intervals and study, in plain loops over earlier operations."""

import math

from tests.reference.asking import ask


def classes_of(labels, seed):
    count = len(labels)
    order = range(count) if seed is None else ask("shuffle", count=count, seed=seed)["order"]
    classes = {}
    for row in order:
        classes.setdefault(labels[row], []).append(row)
    return order, list(classes.values())


def sides(order, tested):
    return {
        "train": [i for i in order if i not in tested],
        "test": [i for i in order if i in tested],
    }


def stratified_holdout(labels, test_count, seed):
    order, classes = classes_of(labels, seed)
    quotas = [len(rows) * test_count // len(labels) for rows in classes]
    remainders = [len(rows) * test_count % len(labels) for rows in classes]
    for _ in range(test_count - sum(quotas)):
        i = remainders.index(max(remainders))
        quotas[i], remainders[i] = quotas[i] + 1, -1
    return sides(order, {row for i, rows in enumerate(classes) for row in rows[: quotas[i]]})


def stratified_kfold(labels, splits, seed):
    order, classes = classes_of(labels, seed)
    tested, dealt = [set() for _ in range(splits)], 0
    for rows in classes:
        share = [0] * splits
        for _ in rows:
            share[dealt % splits] += 1
            dealt += 1
        for i in range(splits):
            tested[i].update(rows[sum(share[:i]) :][: share[i]])
    return {"folds": [sides(order, rows) for rows in tested]}


def percentile(values, percents):
    v, results = sorted(values), []
    for percent in percents:
        position = (percent / 100) * (len(v) - 1)
        i = math.floor(position)
        results.append((position - i) * (v[min(i + 1, len(v) - 1)] - v[i]) + v[i])
    return {"values": results}


def score(actual, predicted, positive, metric):
    if metric == "auc":
        return ask("roc", scores=predicted, positives=[a == positive for a in actual])["auc"]
    if positive is None:
        return ask("regression", actual=actual, predicted=predicted)[metric]
    return ask("classification", actual=actual, predicted=predicted, positive=positive)[metric]


def resampled(score_rows, n, resamples, confidence, seed):
    draws = ask("random_ints", seed=seed, bound=n, count=n * resamples)["values"]
    kept = [score_rows(draws[i * n : (i + 1) * n]) for i in range(resamples)]
    tail = (100 - 100 * confidence) / 2
    low, high = percentile(kept, [tail, 100 - tail])["values"]
    return kept, {"estimate": score_rows(range(n)), "low": low, "high": high}


def bootstrap(actual, predicted, positive, metric, **plan):
    def score_rows(rows):
        return score([actual[i] for i in rows], [predicted[i] for i in rows], positive, metric)

    return resampled(score_rows, len(actual), **plan)[1]


def paired_bootstrap(actual, first, second, positive, metric, **plan):
    def difference(rows):
        truth, before, after = ([each[i] for i in rows] for each in (actual, first, second))
        return score(truth, after, positive, metric) - score(truth, before, positive, metric)

    kept, interval = resampled(difference, len(actual), **plan)
    return {**interval, "mean": ask("mean", values=kept)["mean"]}


def rankings(features, targets, positive, model, fold):
    settings = dict(model)
    kind, known = settings.pop("kind"), [targets[i] for i in fold["train"]]
    train, queries = ([features[i] for i in fold[side]] for side in ("train", "test"))
    if settings.pop("standardize", False):
        scaled = ask("standardize", features=train, queries=train + queries)["values"]
        train, queries = scaled[: len(train)], scaled[len(train) :]
    fit = {"features": train, "targets": known, "queries": queries}
    if kind in ("logistic", "boosting"):
        defaults = {"c": 1} if kind == "logistic" else {}
        return ask(kind, **fit, positive=positive, **defaults | settings)["probabilities"]
    if kind == "dummy":
        fit = {"targets": known, "count": len(queries), "seed": 0}
    return [int(label == positive) for label in ask(kind, **fit | settings)["predictions"]]


def study(features, targets, positive, candidates, metric, test_count, splits, **plan):
    table = {"features": features, "targets": targets, "positive": positive}
    holdout = stratified_holdout(targets, test_count, plan["seed"])
    within = stratified_kfold([targets[i] for i in holdout["train"]], splits, plan["seed"])["folds"]
    folds = [{side: [holdout["train"][i] for i in f[side]] for side in f} for f in within]
    entrants = [*candidates, {"kind": "dummy", "strategy": "most_frequent"}]
    runs = [
        ask("cross_validate", **table, folds=folds, model=m, metrics=[metric]) for m in entrants
    ]
    means = [run["mean"][metric] for run in runs]
    choice, runner_up, *_ = sorted(range(len(entrants)), key=lambda i: -means[i])

    def finalist(model):
        f1 = ask(
            "sweep",
            scores=[x for fold in folds for x in rankings(**table, model=model, fold=fold)],
            positives=[targets[i] == positive for fold in folds for i in fold["test"]],
            thresholds=[k / 100 for k in range(1, 100)],
        )["f1"]
        threshold = (f1.index(max(f1)) + 1) / 100
        ranked = rankings(**table, model=model, fold=holdout)
        return threshold, ranked if metric == "auc" else [int(x >= threshold) for x in ranked]

    (threshold, second), (other, first) = finalist(entrants[choice]), finalist(entrants[runner_up])
    actual = [int(targets[i] == positive) for i in holdout["test"]]
    return {
        "record": {
            "seed": plan["seed"],
            "metric": metric,
            "candidates": entrants,
            "holdout": holdout,
            "folds": folds,
            "sizes": [{side: len(rows) for side, rows in fold.items()} for fold in folds],
            "scores": [run["scores"][metric] for run in runs],
            "means": means,
        },
        "choice": choice,
        "threshold": threshold,
        "runner_up": runner_up,
        "runner_up_threshold": other,
        "test": bootstrap(actual, second, 1, metric, **plan),
        "difference": paired_bootstrap(actual, first, second, 1, metric, **plan),
    }
