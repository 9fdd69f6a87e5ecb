{-# LANGUAGE OverloadedStrings #-}

-- | The fields that each operation of the selection profile reads and answers.
module Operations.Selection (operations) where

import Arithmetic
import CrossValidation
import Data.Aeson
import Data.Aeson.Types (Parser)
import qualified Data.Map.Strict as Map
import Data.Text (Text)
import Folds
import Learner (Learner)
import Metric
import Operations.Fields
import Operations.Models
import Protocol
import Refusal
import qualified Scaler
import Selection
import Spread
import Table

operations :: [(Text, Operation)]
operations =
  [ ("summary", summaryOp),
    ("holdout", holdoutOp),
    ("group_kfold", groupKfoldOp),
    ("time_kfold", timeKfoldOp),
    ("standardize", standardizeOp),
    ("pooled", pooledOp),
    ("select", selectOp),
    ("nested", nestedOp)
  ]

summaryOp :: Operation
summaryOp input = do
  (values, weights) <- unzip <$> pairsOf input "scores" "weights"
  checked (require (all (>= 0) weights && any (> 0) weights) "weights are negative, or all 0")
  pure
    [ "mean" .= mean values,
      "weighted_mean" .= (total (zipWith (*) weights values) / total weights),
      "std" .= standardDeviation values,
      "sample_std" .= sampleDeviation values,
      "min" .= minimum values,
      "max" .= maximum values
    ]

holdoutOp :: Operation
holdoutOp input = do
  fold <- checked =<< holdout <$> input .: "count" <*> input .: "test_count" <*> input .: "seed"
  pure ["train" .= train fold, "test" .= test fold]

groupKfoldOp :: Operation
groupKfoldOp input = do
  folds <- checked =<< groupKfold <$> input .: "groups" <*> input .: "splits"
  pure ["folds" .= folds]

timeKfoldOp :: Operation
timeKfoldOp input = do
  folds <- checked =<< timeKfold <$> input .: "count" <*> input .: "splits"
  pure ["folds" .= folds]

standardizeOp :: Operation
standardizeOp input = do
  (features, queries) <- (,) <$> input .: "features" <*> input .: "queries"
  checked (requireData features >> requireTable (features ++ queries))
  let scaler = Scaler.fit features
  pure
    [ "means" .= Scaler.means scaler,
      "scales" .= Scaler.scales scaler,
      "values" .= map (Scaler.apply scaler) queries
    ]

pooledOp :: Operation
pooledOp input = withTask input $ \task rows -> do
  (learner, metrics) <- learnerAndMetrics task input
  folds <- input .: "folds"
  everyRow <- checked (pooled learner folds rows)
  overall <- checked (traverse (`score` everyRow) (Map.fromList metrics))
  pure ["predictions" .= map snd everyRow, "scores" .= overall]

selectOp :: Operation
selectOp input = withTask input $ \task rows -> do
  (candidates, metric) <- contest task input
  result <- checked =<< select candidates metric rows <$> input .: "holdout" <*> input .: "folds"
  pure
    [ "scores" .= scores result,
      "means" .= means result,
      "choice" .= choice result,
      "test_score" .= testScore result,
      "fits" .= fits result
    ]

nestedOp :: Operation
nestedOp input = withTask input $ \task rows -> do
  (candidates, metric) <- contest task input
  (outer, inner) <- (,) <$> input .: "outer_splits" <*> input .: "inner_splits"
  results <- checked . nested candidates metric rows outer inner =<< input .: "seed"
  pure
    [ "inner_means" .= map means results,
      "choices" .= map choice results,
      "scores" .= map testScore results,
      "mean" .= mean (map testScore results),
      "fits" .= sum (map fits results)
    ]

contest :: Task t g -> Object -> Parser ([Learner t g], Metric (t, g))
contest task input = do
  candidates <- traverse (learnerOf task) =<< input .: "candidates"
  metric <- checked . named (knownMetrics task) =<< input .: "metric"
  pure (candidates, metric)
