"""The book's whole evaluation of a dataset, and its printed report."""

from reference.arithmetic.arrays import Json
from reference.arithmetic.cross_validation import cross_validate
from reference.arithmetic.fixed import fixed
from reference.arithmetic.folds import Fold, kfold
from reference.arithmetic.models import Data
from reference.arithmetic.prepare import DATASETS, dataset_named, prepare, read_columns
from reference.rules import Rules

SPLITS = 5
SEED = 0


def folds_of(rules: Rules, name: str, csv: str) -> list[Fold]:
    dataset = dataset_named(name)
    return kfold(rules, len(read_columns(rules, dataset, csv)[dataset.target]), SPLITS, SEED)


def prepare_folds(rules: Rules, dataset: str, csv: str) -> tuple[Data, list[Fold]]:
    return prepare(rules, dataset, csv), folds_of(rules, dataset, csv)


def evaluate(rules: Rules, dataset: str, csv: str) -> dict[str, Json]:
    data, folds = prepare_folds(rules, dataset, csv)
    scores = cross_validate(rules, data, folds, DATASETS[dataset].model, DATASETS[dataset].metrics)
    return {"folds": [fold.json() for fold in folds], **scores}


def report(rules: Rules, survived: str, cinema: str) -> str:
    labelled, sales = evaluate(rules, "survived", survived), evaluate(rules, "cinema", cinema)
    share = {name: fixed(rules, mean, 4) for name, mean in labelled["mean"].items()}
    error = {name: fixed(rules, mean, 2) for name, mean in sales["mean"].items()}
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
