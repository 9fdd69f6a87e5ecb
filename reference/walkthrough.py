"""A dataset's evaluation as cases: the whole, and each step with the right input to it."""

from collections.abc import Iterator

from conformance.suite import Example, Json

from .arithmetic.evaluation import SEED, SPLITS, prepare_folds
from .arithmetic.prepare import DATASETS
from .operations.core import linear, tree


def walkthrough(name: str, csv: str) -> Iterator[tuple[str, Example]]:
    """Each operation's name, with its example."""
    data, folds = prepare_folds(name, csv)
    dataset = DATASETS[name]
    whole = f"evaluate/{name}"

    def case(op: str, suffix: str, why: str, **fields: Json) -> tuple[str, Example]:
        return op, Example(name + suffix, why, fields, part=name)

    yield case("evaluate", "", f"The book's whole evaluation of {name}.", dataset=name, csv=csv)
    yield case("prepare", "", f"The features and targets of {whole}.", dataset=name, csv=csv)
    yield case(
        "kfold", "", f"The folds of {whole}.", count=len(data.targets), splits=SPLITS, seed=SEED
    )
    settings = dict(dataset.model)
    fit = {"tree": tree, "linear": linear}[settings.pop("kind")].OPERATION
    scoring = "regression" if data.positive is None else "classification"
    for number, fold in enumerate(folds):
        train, test = data.take(fold.train), data.take(fold.test)
        fields = {
            "features": train.features.tolist(),
            "targets": train.targets.tolist(),
            **settings,
            "queries": test.features.tolist(),
        }
        yield case(fit.name, f"-fold-{number}", f"The fit of fold {number} of {whole}.", **fields)
        yield case(
            scoring,
            f"-fold-{number}",
            f"The scores of fold {number} of {whole}.",
            actual=test.targets.tolist(),
            predicted=fit.function(**fields)["predictions"],
            **({} if data.positive is None else {"positive": data.positive}),
        )
    yield case(
        "cross_validate",
        "",
        f"The scores of {whole} from its folds, for a port with another generator.",
        features=data.features.tolist(),
        targets=data.targets.tolist(),
        folds=[fold.json() for fold in folds],
        model=dict(dataset.model),
        metrics=list(dataset.metrics),
        positive=data.positive,
    )
