-- | The means of both evaluations, as the book prints them.
module Report (report) where

import Arithmetic
import Data.List (intercalate)
import Data.Map.Strict ((!))
import Evaluate (Evaluation (..))
import Fixed
import Folds

report :: Evaluation -> Evaluation -> String
report survived cinema =
  unlines
    [ "Survived（決定木、5 分割交差検証の平均）",
      "  正解率: " ++ figure 4 survived "accuracy",
      "  適合率: " ++ figure 4 survived "precision",
      "  再現率: " ++ figure 4 survived "recall",
      "  F値: " ++ figure 4 survived "f1",
      "cinema（線形回帰、5 分割交差検証の平均）",
      "  RMSE: " ++ figure 2 cinema "rmse",
      "  MAE: " ++ figure 2 cinema "mae",
      "分割ごとのテストデータの件数（5 分割）",
      "  " ++ show (sum sizes) ++ " 件を自作: " ++ intercalate ", " (map show sizes)
    ]
  where
    figure places evaluation metric = fixed places (mean (scores evaluation ! metric))
    sizes = map (length . test) (folds survived)
