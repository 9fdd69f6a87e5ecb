{-# LANGUAGE OverloadedStrings #-}

-- | Percentile intervals from resampled rows.
module Bootstrap (Plan (..), Interval, bootstrap, pairedBootstrap, bounds, boundsAndMean) where

import Arithmetic
import Control.Monad (replicateM)
import Control.Monad.Trans.Class (lift)
import Control.Monad.Trans.Except (except, runExceptT)
import Data.Aeson ((.=))
import Data.Aeson.Types (Pair)
import qualified Data.Vector as V
import Metric
import Random
import Refusal
import Spread

data Plan = Plan {resamples :: Int, confidence :: Double, seed :: Int}

data Interval = Interval {estimate, average, low, high :: Double}

bounds, boundsAndMean :: Interval -> [Pair]
bounds i = ["estimate" .= estimate i, "low" .= low i, "high" .= high i]
boundsAndMean i = ("mean" .= average i) : bounds i

bootstrap :: Plan -> Metric outcome -> [outcome] -> Checked Interval
bootstrap plan = resample plan . score

-- | The second model's score less the first's, both on the same resamples.
pairedBootstrap :: Plan -> Metric outcome -> [outcome] -> [outcome] -> Checked Interval
pairedBootstrap plan metric first second = resample plan difference (zip first second)
  where
    difference rows = (-) <$> score metric (map snd rows) <*> score metric (map fst rows)

resample :: Plan -> ([row] -> Checked Double) -> [row] -> Checked Interval
resample plan statistic rows = do
  require (resamples plan >= 1) "resamples must be at least 1"
  require (0 < confidence plan && confidence plan < 1) "confidence must be between 0 and 1"
  whole <- statistic rows
  kept <- seeded (seed plan) (runExceptT (replicateM (resamples plan) once))
  let outside = (100 - 100 * confidence plan) / 2
      at = percentile kept
  pure (Interval whole (mean kept) (at outside) (at (100 - outside)))
  where
    table = V.fromList rows
    once = do
      value <- except . statistic =<< lift (draw (V.length table) table)
      pure $! value -- a lazy score would keep its resample in memory
