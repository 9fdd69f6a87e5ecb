-- | Metrics by name, for each kind of prediction.
module Metric
  (Metric (..), Metrics, ofLabels, ofRankings, ofGuesses, ofNumbers, named, choose)
where

import qualified Classification
import Data.Bifunctor (second)
import Label
import Learner (Guess (..))
import Refusal
import qualified Regression
import qualified Roc

-- | An outcome is a row's actual value with what was predicted for it.
data Metric outcome = Metric {isLoss :: Bool, score :: [outcome] -> Checked Double}

type Metrics outcome = [(String, Metric outcome)]

ofLabels :: Label -> Metrics (Label, Label)
ofLabels positive = [(name, Metric False (pure . f)) | (name, f) <- Classification.metrics positive]

ofRankings :: Label -> Metrics (Label, Double)
ofRankings positive = [("auc", Metric False auc)]
  where
    auc outcomes = Roc.area <$> Roc.curve [(rank, actual == positive) | (actual, rank) <- outcomes]

ofGuesses :: Label -> Metrics (Label, Guess)
ofGuesses positive = reading label (ofLabels positive) ++ reading ranking (ofRankings positive)
  where
    reading part metrics = [(name, m {score = score m . map (second part)}) | (name, m) <- metrics]

ofNumbers :: Metrics (Double, Double)
ofNumbers = [(name, Metric True (pure . f)) | (name, f) <- Regression.metrics]

named :: Metrics outcome -> String -> Checked (Metric outcome)
named known name = maybe (refuse ("unknown metric " ++ name)) pure (lookup name known)

choose :: Metrics outcome -> [String] -> Checked (Metrics outcome)
choose known names = zip names <$> traverse (named known) names
