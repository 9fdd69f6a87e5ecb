-- | Chooses among candidates on the development rows, and scores the winner on held-out rows.
module Selection (Selection (..), select, nested) where

import Arithmetic
import CrossValidation
import qualified Data.IntSet as IntSet
import qualified Data.Vector as V
import Folds
import Learner (Learner)
import Metric
import Refusal
import Table

data Selection = Selection
  {scores :: [[Double]], means :: [Double], choice :: Int, testScore :: Double, fits :: Int}

select :: [Learner t g] -> Metric (t, g) -> V.Vector (Row, t) -> Fold -> [Fold] -> Checked Selection
select candidates metric rows heldOut folds = do
  requireData candidates
  require (not (any developed (test heldOut))) "a held-out row is also a development row"
  require (all (all developed . both) folds) "a fold has a row that is not a development row"
  fitted <- traverse (\candidate -> foldOutcomes candidate rows folds) candidates
  perFold <- traverse (traverse (score metric)) fitted
  let averages = map mean perFold
      best = fst (firstLargest (merit . snd) (zip [0 ..] averages))
  final <- score metric =<< outcomes (candidates !! best) rows heldOut
  pure (Selection perFold averages best final (length (concat fitted) + 1))
  where
    development = IntSet.fromList (train heldOut)
    developed = (`IntSet.member` development)
    both fold = train fold ++ test fold
    merit = if isLoss metric then negate else id

-- | One selection for each outer fold.
nested ::
  [Learner t g] -> Metric (t, g) -> V.Vector (Row, t) ->
  Int -> Int -> Maybe Int -> Checked [Selection]
nested candidates metric rows outerSplits innerSplits seed =
  traverse inside =<< kfold (V.length rows) outerSplits seed
  where
    inside outer =
      select candidates metric rows outer . within outer
        =<< kfold (length (train outer)) innerSplits seed
