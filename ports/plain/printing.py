"""`fixed` and `report`."""

from . import evaluation, refusals


def fixed(value: float, places: int) -> str:
    """Python rounds the exact value, with ties to even. Adding 0 drops the sign of -0."""
    refusals.require(places >= 0, "places is negative")
    return f"{value + 0.0:.{places}f}"


def report(survived: str, cinema: str) -> str:
    passengers = evaluation.evaluate("survived", survived)
    films = evaluation.evaluate("cinema", cinema)
    sizes = [len(fold["test"]) for fold in passengers["folds"]]
    return f"""\
Survived（決定木、5 分割交差検証の平均）
  正解率: {fixed(passengers["mean"]["accuracy"], 4)}
  適合率: {fixed(passengers["mean"]["precision"], 4)}
  再現率: {fixed(passengers["mean"]["recall"], 4)}
  F値: {fixed(passengers["mean"]["f1"], 4)}
cinema（線形回帰、5 分割交差検証の平均）
  RMSE: {fixed(films["mean"]["rmse"], 2)}
  MAE: {fixed(films["mean"]["mae"], 2)}
分割ごとのテストデータの件数（5 分割）
  {sum(sizes)} 件を自作: {", ".join(map(str, sizes))}
"""
