{-# LANGUAGE OverloadedStrings #-}

-- | The fields that each operation of the core profile reads and answers.
module Operations.Core (operations) where

import Arithmetic
import Classification (Confusion (..), confusion)
import qualified Classification
import Control.Monad (replicateM)
import CrossValidation
import Data.Aeson hiding (pairs)
import qualified Data.Aeson.Key as Key
import Data.Aeson.Types (Pair)
import Data.Scientific (base10Exponent, toRealFloat)
import Data.Text (Text)
import qualified Evaluate
import Fixed
import Folds
import qualified Linear
import Operations.Fields
import Operations.Models
import qualified Prepare
import Protocol
import Random
import Refusal
import qualified Regression
import Report
import qualified Roc
import Solve
import Table
import qualified Tree

operations :: [(Text, Operation)]
operations =
  [ ("echo", echoOp),
    ("random_ints", randomIntsOp),
    ("shuffle", shuffleOp),
    ("kfold", kfoldOp),
    ("mean", meanOp),
    ("classification", classificationOp),
    ("regression", regressionOp),
    ("roc", rocOp),
    ("solve", solveOp),
    ("linear", linearOp),
    ("tree", treeOp),
    ("cross_validate", crossValidateOp),
    ("prepare", prepareOp),
    ("evaluate", evaluateOp),
    ("fixed", fixedOp),
    ("report", reportOp)
  ]

-- aeson keeps a number as decimal digits. Going through Double, as every other operation does,
-- lets echo test that conversion.
echoOp :: Operation
echoOp input = (\value -> ["value" .= throughDouble value]) <$> input .: "value"
  where
    throughDouble (Number n) | base10Exponent n /= 0 = toJSON (toRealFloat n :: Double)
    throughDouble (Array items) = Array (fmap throughDouble items)
    throughDouble (Object fields) = Object (fmap throughDouble fields)
    throughDouble other = other

randomIntsOp :: Operation
randomIntsOp input = do
  (seed, bound, n) <- (,,) <$> input .: "seed" <*> input .: "bound" <*> natural input "count"
  checked (require (1 <= bound && bound < 0x80000000) "bound must be from 1 to 2^31 - 1")
  pure ["values" .= seeded seed (replicateM n (nextInt bound))]

shuffleOp :: Operation
shuffleOp input = do
  order <- seeded <$> input .: "seed" <*> (shuffle <$> natural input "count")
  pure ["order" .= order]

kfoldOp :: Operation
kfoldOp input = do
  folds <- checked =<< kfold <$> input .: "count" <*> input .: "splits" <*> input .: "seed"
  pure ["folds" .= folds]

meanOp :: Operation
meanOp input = do
  values <- input .: "values"
  checked (requireData values)
  pure ["mean" .= mean values]

classificationOp :: Operation
classificationOp input = do
  pairs <- pairsOf input "actual" "predicted"
  positive <- input .: "positive"
  let c = confusion positive pairs
  pure $
    ["tp" .= tp c, "fp" .= fp c, "fn" .= fn c, "tn" .= tn c]
      ++ everyScore (Classification.metrics positive) pairs

regressionOp :: Operation
regressionOp input = everyScore Regression.metrics <$> pairsOf input "actual" "predicted"

rocOp :: Operation
rocOp input = do
  points <- checked . Roc.curve =<< pairsOf input "scores" "positives"
  pure ["points" .= points, "auc" .= Roc.area points]

solveOp :: Operation
solveOp input = do
  solution <- checked =<< solve <$> input .: "matrix" <*> input .: "rhs"
  pure ["solution" .= solution]

linearOp :: Operation
linearOp = fitAndPredict Linear.fit Linear.predict

treeOp :: Operation
treeOp input = do
  maxDepth <- input .: "max_depth"
  fitAndPredict (Tree.fit maxDepth) Tree.predict input

crossValidateOp :: Operation
crossValidateOp input = withTask input $ \task rows -> do
  (learner, metrics) <- learnerAndMetrics task input
  folds <- input .: "folds"
  scoresAndMeans <$> checked (crossValidate learner metrics folds rows)

prepareOp :: Operation
prepareOp = byDataset (fmap fields . Prepare.survived) (fmap fields . Prepare.cinema)
  where
    fields :: ToJSON target => [(Row, target)] -> [Pair]
    fields rows = ["features" .= map fst rows, "targets" .= map snd rows]

evaluateOp :: Operation
evaluateOp = byDataset (fmap fields . Evaluate.survived) (fmap fields . Evaluate.cinema)
  where
    fields (Evaluate.Evaluation folds scores) = ("folds" .= folds) : scoresAndMeans scores

fixedOp :: Operation
fixedOp input = do
  text <- fixed <$> natural input "places" <*> input .: "value"
  pure ["text" .= text]

reportOp :: Operation
reportOp input = do
  survived <- checked . Evaluate.survived =<< input .: "survived"
  cinema <- checked . Evaluate.cinema =<< input .: "cinema"
  pure ["text" .= report survived cinema]

fitAndPredict ::
  (FromJSON target, ToJSON target, ToJSON model) =>
  ([(Row, target)] -> Checked model) ->
  (model -> Row -> target) ->
  Operation
fitAndPredict fit predict input = do
  queries <- input .: "queries"
  model <- checked . fit =<< examplesOf input queries
  pure ["model" .= model, "predictions" .= map (predict model) queries]

byDataset :: (Text -> Checked [Pair]) -> (Text -> Checked [Pair]) -> Operation
byDataset survived cinema input = do
  (dataset, csv) <- (,) <$> input .: "dataset" <*> input .: "csv"
  case dataset of
    "survived" -> checked (survived csv)
    "cinema" -> checked (cinema csv)
    _ -> fail ("unknown dataset " ++ dataset)

everyScore :: [(String, pairs -> Double)] -> pairs -> [Pair]
everyScore metrics pairs = [Key.fromString name .= score pairs | (name, score) <- metrics]

scoresAndMeans :: Scores -> [Pair]
scoresAndMeans scores = ["scores" .= scores, "mean" .= fmap mean scores]
