{-# LANGUAGE OverloadedStrings #-}

-- | The whole evaluation of each dataset.
module Evaluate (Evaluation (..), survived, cinema) where

import CrossValidation
import Data.Text (Text)
import qualified Data.Vector as V
import Folds
import Label
import Learner (Learner)
import qualified Learner
import Metric (Metrics)
import qualified Metric
import qualified Prepare
import Refusal
import Table

data Evaluation = Evaluation {folds :: [Fold], scores :: Scores}

survived, cinema :: Text -> Checked Evaluation
survived csv =
  evaluate (Learner.tree one (Just 2)) (Metric.ofGuesses one) names =<< Prepare.survived csv
  where
    names = ["accuracy", "precision", "recall", "f1"]
    one = Name "1"
cinema csv = evaluate Learner.linear Metric.ofNumbers ["rmse", "mae"] =<< Prepare.cinema csv

evaluate :: Learner t g -> Metrics (t, g) -> [String] -> [(Row, t)] -> Checked Evaluation
evaluate learner known names rows = do
  fiveFolds <- kfold (length rows) 5 (Just 0)
  metrics <- Metric.choose known names
  Evaluation fiveFolds <$> crossValidate learner metrics fiveFolds (V.fromList rows)
