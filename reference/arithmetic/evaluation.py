"""The book's whole evaluation of a dataset, and its printed report."""

from conformance.suite import Json

from .cross_validation import cross_validate
from .fixed import fixed
from .folds import Fold, kfold
from .models import Data
from .prepare import DATASETS, prepare

SPLITS = 5
SEED = 0


def prepare_folds(dataset: str, csv: str) -> tuple[Data, list[Fold]]:
    data = prepare(dataset, csv)
    return data, kfold(len(data.targets), SPLITS, SEED)


def evaluate(dataset: str, csv: str) -> dict[str, Json]:
    data, folds = prepare_folds(dataset, csv)
    scores = cross_validate(data, folds, DATASETS[dataset].model, DATASETS[dataset].metrics)
    return {"folds": [fold.json() for fold in folds], **scores}


def report(survived: str, cinema: str) -> str:
    labelled, sales = evaluate("survived", survived), evaluate("cinema", cinema)
    share = {name: fixed(mean, 4) for name, mean in labelled["mean"].items()}
    error = {name: fixed(mean, 2) for name, mean in sales["mean"].items()}
    folds = labelled["folds"]
    count = len(folds[0]["train"]) + len(folds[0]["test"])
    sizes = ", ".join(str(len(fold["test"])) for fold in folds)
    return (
        f"Survived（決定木、{SPLITS} 分割交差検証の平均）\n"
        f"  正解率: {share['accuracy']}\n"
        f"  適合率: {share['precision']}\n"
        f"  再現率: {share['recall']}\n"
        f"  F値: {share['f1']}\n"
        f"cinema（線形回帰、{SPLITS} 分割交差検証の平均）\n"
        f"  RMSE: {error['rmse']}\n"
        f"  MAE: {error['mae']}\n"
        f"分割ごとのテストデータの件数（{SPLITS} 分割）\n"
        f"  {count} 件を自作: {sizes}\n"
    )
