{-# LANGUAGE OverloadedStrings, RankNTypes #-}

-- | The fields that each operation of the imbalance profile reads and answers.
module Operations.Imbalance (operations) where

import Arithmetic
import qualified Boosting
import Bootstrap
import Classification (f1, precision, recall, sweep)
import Control.Monad (replicateM)
import Data.Aeson
import qualified Data.Aeson.KeyMap as KeyMap
import Data.Aeson.Types (Parser)
import Data.Bifunctor (second)
import Data.Text (Text)
import qualified Data.Vector as V
import qualified Dummy
import qualified Elementary
import Folds
import Label
import qualified Logistic
import Metric
import Operations.Fields
import Operations.Models
import Protocol
import Random
import Refusal
import Spread
import Stratified
import Study
import Table

operations :: [(Text, Operation)]
operations =
  [ ("random_doubles", randomDoublesOp),
    ("exp", elementwise (<= 709.782712893384) Elementary.exp),
    ("log", elementwise (> 0) Elementary.log),
    ("stratified_holdout", stratifiedHoldoutOp),
    ("stratified_kfold", stratifiedKfoldOp),
    ("dummy", dummyOp),
    ("logistic", logisticOp),
    ("boosting", boostingOp),
    ("sweep", sweepOp),
    ("percentile", percentileOp),
    ("bootstrap", bootstrapOp),
    ("paired_bootstrap", pairedBootstrapOp),
    ("study", studyOp)
  ]

randomDoublesOp :: Operation
randomDoublesOp input = do
  values <- seeded <$> input .: "seed" <*> ((`replicateM` nextDouble) <$> natural input "count")
  pure ["values" .= values]

elementwise :: (Double -> Bool) -> (Double -> Double) -> Operation
elementwise inDomain function input = do
  values <- input .: "values"
  checked (require (all inDomain values) "a value is out of range")
  pure ["values" .= map function values]

stratifiedHoldoutOp :: Operation
stratifiedHoldoutOp input = do
  labels <- input .: "labels"
  fold <- checked =<< stratifiedHoldout labels <$> input .: "test_count" <*> input .: "seed"
  pure ["train" .= train fold, "test" .= test fold]

stratifiedKfoldOp :: Operation
stratifiedKfoldOp input = do
  labels <- input .: "labels"
  result <- checked =<< stratifiedKfold labels <$> input .: "splits" <*> input .: "seed"
  pure ["folds" .= result]

dummyOp :: Operation
dummyOp input = do
  name <- input .: "strategy"
  if name == "mean"
    then run (Dummy.ofNumbers name)
    else run . Dummy.ofLabels name =<< input .: "seed"
  where
    run chosen = do
      (strategy, targets) <- (,) <$> checked chosen <*> input .: "targets"
      checked (requireData targets)
      predictions <- strategy targets <$> natural input "count"
      pure ["predictions" .= predictions]

logisticOp :: Operation
logisticOp input = do
  c <- input .: "c"
  probabilistic (Logistic.fit c) Logistic.probability input

boostingOp :: Operation
boostingOp input = do
  settings <- settingsOf input
  probabilistic (Boosting.fit settings) Boosting.probability input

sweepOp :: Operation
sweepOp input = do
  counts <- map <$> (sweep <$> pairsOf input "scores" "positives") <*> input .: "thresholds"
  pure ["precision" .= map precision counts, "recall" .= map recall counts, "f1" .= map f1 counts]

percentileOp :: Operation
percentileOp input = do
  (values, percents) <- (,) <$> input .: "values" <*> input .: "percents"
  checked (requireData values)
  checked (require (all (\p -> 0 <= p && p <= 100) percents) "a percent is outside 0 to 100")
  pure ["values" .= map (percentile values) percents]

bootstrapOp :: Operation
bootstrapOp input = withMetric input $ \metric -> do
  outcomes <- pairsOf input "actual" "predicted"
  resampling <- planOf input
  bounds <$> checked (bootstrap resampling metric outcomes)

pairedBootstrapOp :: Operation
pairedBootstrapOp input = withMetric input $ \metric -> do
  (ofFirst, ofSecond) <- (,) <$> pairsOf input "actual" "first" <*> pairsOf input "actual" "second"
  resampling <- planOf input
  boundsAndMean <$> checked (pairedBootstrap resampling metric ofFirst ofSecond)

studyOp :: Operation
studyOp input = do
  design <-
    Design <$> input .: "positive" <*> input .: "metric"
      <*> input .: "test_count" <*> input .: "splits" <*> planOf input
  candidates <- input .: "candidates"
  checked (requireData candidates)
  let models = candidates ++ [KeyMap.fromList [("kind", "dummy"), ("strategy", "most_frequent")]]
  learners <- traverse (learnerOf (classifying (positive design))) models
  result <- checked . study design learners . V.fromList =<< examplesOf input []
  pure
    [ "choice" .= position (choice result),
      "runner_up" .= position (runnerUp result),
      "threshold" .= threshold (choice result),
      "runner_up_threshold" .= threshold (runnerUp result),
      "test" .= object (bounds (onTest result)),
      "difference" .= object (boundsAndMean (difference result)),
      "record" .= record design models result
    ]

record :: Design -> [Object] -> Study -> Value
record design models result =
  object
    [ "seed" .= seed (plan design),
      "metric" .= metricName design,
      "candidates" .= models,
      "holdout" .= heldOut result,
      "folds" .= folds result,
      "sizes" .= map sizes (folds result),
      "scores" .= map scores (entrants result),
      "means" .= map (mean . scores) (entrants result)
    ]
  where
    sizes fold = object ["train" .= length (train fold), "test" .= length (test fold)]

probabilistic ::
  ToJSON model => ([(Row, Bool)] -> Checked model) -> (model -> Row -> Double) -> Operation
probabilistic fit probability input = do
  (wanted, queries) <- (,) <$> input .: "positive" <*> input .: "queries"
  model <- checked . fit . map (second (== (wanted :: Label))) =<< examplesOf input queries
  pure ["model" .= model, "probabilities" .= map (probability model) queries]

planOf :: Object -> Parser Plan
planOf input = Plan <$> input .: "resamples" <*> input .: "confidence" <*> input .: "seed"

-- | The metric decides whether actual and predicted values are labels or numbers.
withMetric ::
  Object -> (forall a p. (FromJSON a, FromJSON p) => Metric (a, p) -> Parser b) -> Parser b
withMetric input run = do
  (name, wanted) <- (,) <$> input .: "metric" <*> input .: "positive"
  case wanted of
    Nothing -> run =<< checked (named ofNumbers name)
    Just label
      | name == "auc" -> run =<< checked (named (ofRankings label) name)
      | otherwise -> run =<< checked (named (ofLabels label) name)
