-- | The whole evaluation. The test rows have no part in the choice or in its threshold.
module Study (Design (..), Study (..), Entrant (..), study) where

import Arithmetic
import Bootstrap
import Classification (f1, sweep)
import CrossValidation
import Data.Traversable (for)
import qualified Data.Vector as V
import Folds
import Label
import Learner (Guess (..), Learner)
import Metric
import Refusal
import Stratified
import Table

data Design = Design
  {positive :: Label, metricName :: String, testCount, splits :: Int, plan :: Plan}

data Study = Study
  { heldOut :: Fold,
    folds :: [Fold],
    entrants :: [Entrant],
    choice, runnerUp :: Entrant,
    onTest, difference :: Interval
  }

-- | What the development rows say of one model.
data Entrant = Entrant
  {position :: Int, learner :: Learner Label Guess, scores :: [Double], threshold :: Double}

-- | Takes at least two learners.
study :: Design -> [Learner Label Guess] -> V.Vector (Row, Label) -> Checked Study
study (Design wanted name held splitCount resampling) learners rows = do
  require (name `elem` ["f1", "auc"]) "the metric must be f1 or auc"
  metric <- named (ofGuesses wanted) name
  outer <- stratifiedHoldout (targets [0 .. V.length rows - 1]) held start
  inner <- within outer <$> stratifiedKfold (targets (train outer)) splitCount (Just start)
  field <- for (zip [0 ..] learners) $ \(i, model) -> do
    perFold <- foldOutcomes model rows inner
    foldScores <- traverse (score metric) perFold
    pure (Entrant i model foldScores (bestThreshold wanted (concat perFold)))
  let best = firstLargest (mean . scores) field
      next = firstLargest (mean . scores) (filter ((/= position best) . position) field)
      final e = map (binary wanted (threshold e)) <$> outcomes (learner e) rows outer
  (ofBest, ofNext) <- (,) <$> final best <*> final next
  binaryMetric <- named (ofGuesses (Code 1)) name
  Study outer inner field best next
    <$> bootstrap resampling binaryMetric ofBest
    <*> pairedBootstrap resampling binaryMetric ofNext ofBest
  where
    targets = map (snd . (rows V.!))
    start = seed resampling

bestThreshold :: Label -> [(Label, Guess)] -> Double
bestThreshold wanted tested = fst (firstLargest snd [(t, f1 (sweep ranked t)) | t <- thresholds])
  where
    thresholds = [k `over` 100 | k <- [1 .. 99]]
    ranked = [(ranking guess, actual == wanted) | (actual, guess) <- tested]

-- | An outcome in the labels 1 and 0, with the guess made at the threshold.
binary :: Label -> Double -> (Label, Guess) -> (Label, Guess)
binary wanted cut (actual, Guess _ rank) =
  (code (actual == wanted), Guess (code (rank >= cut)) rank)
  where
    code yes = Code (if yes then 1 else 0)
