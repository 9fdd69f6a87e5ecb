"""The reference's cross-validation beside scikit-learn's, given arrays and folds."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from sklearn import model_selection
from sklearn.linear_model import LinearRegression
from sklearn.tree import DecisionTreeClassifier

from benchmarks.timing import Row, call, versus
from reference.arithmetic.cross_validation import cross_validate
from reference.arithmetic.evaluation import prepare_folds
from reference.arithmetic.prepare import DATASETS
from reference.synthetic import cinema_csv, survived_csv

SCORERS = {"rmse": "neg_root_mean_squared_error", "mae": "neg_mean_absolute_error"}


def measure(scratch: Path, quick: bool) -> Iterator[Row]:
    for scale in (1,) if quick else (1, 100):
        for name, csv, estimator in (
            (
                "survived",
                survived_csv(891 * scale, 177 * scale),
                DecisionTreeClassifier(max_depth=2),
            ),
            ("cinema", cinema_csv(100 * scale), LinearRegression()),
        ):
            data, folds = prepare_folds(name, csv)
            model, metrics = DATASETS[name].model, DATASETS[name].metrics
            ours = partial(cross_validate, data, folds, model, metrics)
            # scikit-learn is fastest on labels that are integers.
            targets = data.targets if data.positive is None else data.targets.astype(int)
            scoring = [SCORERS.get(metric, metric) for metric in metrics]
            theirs = partial(model_selection.cross_validate, cv=folds, scoring=scoring)
            peer = call(partial(theirs, estimator, data.features, targets))
            what = f"Five folds of a {model['kind']} model, {len(targets):,} rows"
            yield versus(what, call(ours), {"scikit-learn": peer})
