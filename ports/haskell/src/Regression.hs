-- | Scores of predicted numbers. A pair is (actual, predicted).
module Regression (metrics) where

import Arithmetic

metrics :: [(String, [(Double, Double)] -> Double)]
metrics = [("mse", mse), ("rmse", sqrt . mse), ("mae", mean . map abs . errors)]
  where
    mse pairs = mean [e * e | e <- errors pairs]
    errors pairs = [predicted - actual | (actual, predicted) <- pairs]
