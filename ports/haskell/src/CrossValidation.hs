-- | Fits a model on each fold's training rows and scores it on the test rows.
module CrossValidation (Scores, outcomes, foldOutcomes, crossValidate, pooled) where

import Data.List (sortOn)
import Data.Map.Strict (Map)
import qualified Data.Map.Strict as Map
import qualified Data.Vector as V
import Folds
import Learner (Learner)
import Metric
import Refusal
import Table

-- | For each metric, its value on each fold.
type Scores = Map String [Double]

-- | One fit: each test row's target, with the guess for it.
outcomes :: Learner t g -> V.Vector (Row, t) -> Fold -> Checked [(t, g)]
outcomes learner rows fold = do
  (training, tested) <- sides rows fold
  zip (map snd tested) <$> learner training (map fst tested)

foldOutcomes :: Learner t g -> V.Vector (Row, t) -> [Fold] -> Checked [[(t, g)]]
foldOutcomes learner rows folds = requireData folds >> traverse (outcomes learner rows) folds

crossValidate :: Learner t g -> Metrics (t, g) -> [Fold] -> V.Vector (Row, t) -> Checked Scores
crossValidate learner metrics folds rows = do
  perFold <- foldOutcomes learner rows folds
  traverse (\metric -> traverse (score metric) perFold) (Map.fromList metrics)

-- | Every row's outcome from the fold that tests it, in row order.
pooled :: Learner t g -> [Fold] -> V.Vector (Row, t) -> Checked [(t, g)]
pooled learner folds rows = do
  perFold <- foldOutcomes learner rows folds
  let (numbers, inRowOrder) = unzip (sortOn fst (zip (concatMap test folds) (concat perFold)))
  require (numbers == [0 .. V.length rows - 1]) "each row must be tested exactly once"
  pure inRowOrder
