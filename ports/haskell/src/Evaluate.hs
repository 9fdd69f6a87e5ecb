{-# LANGUAGE OverloadedStrings #-}

-- | The whole evaluation of each dataset.
module Evaluate (Evaluation (..), survived, cinema) where

import CrossValidation
import Data.Text (Text)
import Folds
import Label
import qualified Prepare
import Refusal
import Table

data Evaluation = Evaluation {folds :: [Fold], scores :: Scores}

survived, cinema :: Text -> Checked Evaluation
survived csv =
  evaluate (treeLearner (Just 2) (Name "1")) ["accuracy", "precision", "recall", "f1"]
    =<< Prepare.survived csv
cinema csv = evaluate linearLearner ["rmse", "mae"] =<< Prepare.cinema csv

evaluate :: Learner target -> [String] -> [(Row, target)] -> Checked Evaluation
evaluate learner metrics rows = do
  fiveFolds <- kfold (length rows) 5 (Just 0)
  Evaluation fiveFolds <$> crossValidate learner metrics fiveFolds rows
