"""Faults from outside the catalogue, most of them near misses of the specification.

Each is an edit of the reference's own source, made in memory.
"""
# ruff: noqa: E501

import inspect
import textwrap
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from operator import attrgetter

FAULTS: dict[str, tuple[str, str, str]] = {
    # The name: the function in reference.arithmetic, a piece of it, and what stands there instead.
    "seed-of-32-bits": ("generator.first_state", "(seed ^", "(seed & 0xFFFFFFFF ^"),
    "seed-without-sign": ("generator.first_state", "(seed ^", "(abs(seed) ^"),
    "low-bits": ("generator.next_ints", "states >> 17", "states & 0x7FFFFFFF"),
    "always-scales": ("generator.below", "bits % bounds", "(bounds * bits) >> 31"),
    "rejects-too-little": ("generator.rejected", ">= 1 << 31", ">= 3 << 30"),
    "never-stays-put": ("generator.permutation", "(count, 1, -1)", "(count - 1, 0, -1)"),
    "skips-last-swap": ("generator.permutation", "order[j], order[i]", "(order[j], order[i])[:: 1 if i > 1 else -1]"),
    "remainder-all-to-first": ("folds.fold_sizes", "(fold < count % splits)", "(fold == 0) * (count % splits)"),
    "proportional-cuts": ("folds.fold_sizes", "count // splits + (fold < count % splits)", "(fold + 1) * count // splits - fold * count // splits"),
    "test-rows-sorted": ("folds.split_off", "order[positions]", "np.sort(order[positions])"),
    "train-wraps-around": ("folds.split_off", "np.delete(order, positions)", "np.roll(np.delete(order, positions), -positions[0])"),
    "seed-zero-unshuffled": ("folds.kfold", "seed is None", "not seed"),
    "one-split-allowed": ("folds.require_splits", "2 <=", "1 <="),
    "negative-index-wraps": ("folds.row_numbers", ">= 0", ">= -count"),
    "given-folds-sorted": ("folds.row_numbers", "np.array(values", "np.array(sorted(values)"),
    "sorted-sum": ("sums.add_in_order", "products(terms, factors)", "np.sort(products(terms, factors), axis=0)"),
    "float32-terms": ("sums.add_in_order", "products(terms, factors)", "products(terms, factors).astype('f4').astype(float)"),
    "accuracy-from-errors": ("metrics.accuracy", "int(np.count_nonzero(actual == predicted))", "1 - int(np.count_nonzero(actual != predicted))"),
    "zero-over-zero-is-one": ("metrics.ratio", "return 0.0", "return 1.0"),
    "epsilon-in-denominator": ("metrics.ratio", "/ denominator", "/ (denominator + 1e-15)"),
    "f1-by-reciprocals": ("metrics.f1", "ratio(rules, (2 * precision) * recall, precision + recall)", "2 / (1 / precision + 1 / recall) if counts.tp else 0.0"),
    "f1-divides-first": ("metrics.f1", "ratio(rules, (2 * precision) * recall,", "2 * precision * ratio(rules, recall,"),
    "negatives-must-match": ("metrics.confusion", "len(actual) - tp - fp - fn", "int((actual == predicted).sum()) - tp"),
    "signed-mae": ("metrics.regression", "np.abs(errors)", "errors"),
    "root-of-the-sum": ("metrics.regression", "np.sqrt(mse)", "np.sqrt(ERRORS.total(rules, errors, errors)) / np.sqrt(len(errors))"),
    "auc-by-rectangles": ("roc.roc", "(y[:-1] + y[1:])", "(y[1:] + y[1:])"),
    "auc-from-counts": ("roc.roc", "((x[1:] - x[:-1]) * (y[:-1] + y[1:])) / 2)", "np.diff(fp) * (tp[:-1] + tp[1:]) / 2) / (fp[-1] * tp[-1])"),
    "rates-by-reciprocal": ("roc.roc", "fp / fp[-1]", "fp * (1 / fp[-1])"),
    "starts-at-one": ("roc.first_threshold", "return None", "return 1.0"),
    "scores-by-size": ("roc.descending", "-scores", "-abs(scores)"),
    "signed-pivot": ("solve.pivot_row", "np.abs(a[k:, k])", "a[k:, k]"),
    "first-usable-pivot": ("solve.largest", "sizes.argmax()", "(sizes >= SMALLEST_PIVOT).argmax()"),
    "pivot-limit-exclusive": ("solve.pivot_row", ">= SMALLEST_PIVOT", "> SMALLEST_PIVOT"),
    "only-zero-is-singular": ("solve.pivot_row", ">= SMALLEST_PIVOT", "> 0"),
    "factor-by-reciprocal": ("solve.solver", "/ a[k, k]", "* (1 / a[k, k])"),
    "substitutes-falling": ("solve.back_substitute", "range(i + 1, n)", "range(n - 1, i, -1)"),
    "solution-by-reciprocal": ("solve.back_substitute", "/ a[i, i]", "* (1 / a[i, i])"),
    "least-squares-library": ("linear.fit_linear", "solver(rules, normal_equations(rules, features, targets))", "np.linalg.lstsq(with_ones(features), targets)[0]"),
    "predicts-from-the-right": ("linear.predict_linear", "weights[1:], queries.T", "weights[:0:-1], queries.T[::-1]"),
    "unstable-sort": ("split.stable_order", 'columns.argsort(kind="stable")', '(-columns).argsort(kind="stable")[:, ::-1]'),
    "gini-by-count": ("split.gini", "label_order(rules, firsts, names)", "-counts"),
    "gini-by-complement": ("split.gini", "1 - GINI.total(rules, shares, shares)", "GINI.total(rules, shares, 1 - shares)"),
    "weights-divided-first": ("split.best_split", "n[0], g[0], n[1] * g[1]) / len(codes)", "n[0] / len(codes), g[0], n[1] / len(codes) * g[1])"),
    "half-the-gap": ("split.threshold", "(a + b) / 2", "a + (b - a) / 2"),
    "halves-each-side": ("split.threshold", "(a + b) / 2", "a / 2 + b / 2"),
    "first-to-reach-the-count": ("tree.vote", "np.bincount(codes)[codes]", "np.tril(codes[:, None] == codes).sum(axis=1)"),
    "left-within-epsilon": ("tree.goes_left", "<= threshold", "<= threshold + 1e-9"),
    "depth-zero-unlimited": ("tree.depth_used_up", "depth >= max_depth", "depth >= max_depth > 0"),
    "median-for-blanks": ("prepare.filling", "BLANKS.mean(rules, known)", "np.median(known)"),
    "mean-over-all-rows": ("prepare.fill_blanks", "column[~blank]", "np.nan_to_num(column)"),
    "male-as-substring": ("prepare.prepare", 'cell == "male"', '"male" in cell'),
    "parser-scales": ("prepare.numbers", 'float(cell or "nan")', 'float(cell.replace(".", "") or "nan") * 10.0 ** -len(cell.partition(".")[2])'),
    "zero-loses-its-sign": ("fixed.decimals", 'f".{places}f"', 'f"z.{places}f"'),
    "rounds-twice": ("fixed.decimals", "format(value,", "format(round(value, places + 1),"),
}  # fmt: skip


@contextmanager
def planted(name: str) -> Iterator[None]:
    """While this lasts, the reference itself has the fault."""
    where, old, new = FAULTS[name]
    module, _, attribute = where.partition(".")
    function = attrgetter(attribute)(import_module(f"reference.arithmetic.{module}"))
    function = getattr(function, "specified", function)
    source = textwrap.dedent(inspect.getsource(function))
    if old not in source:
        raise LookupError(f"{where} no longer holds {old!r}")
    scope = dict(function.__globals__)
    exec(source[source.index("def ") :].replace(old, new, 1), scope)
    original, function.__code__ = function.__code__, scope[function.__name__].__code__
    try:
        yield
    finally:
        function.__code__ = original
