-- | The few thresholds at which boosting may split a feature.
module Boosting.Bins (Feature (..), binned) where

import Arithmetic
import Data.List (group, sort)
import qualified Data.Map.Strict as Map
import qualified Data.Vector.Unboxed as U

-- | A row's bin is the number of edges below its value.
data Feature = Feature {edges :: U.Vector Double, bins :: U.Vector Int}

binned :: Int -> [Double] -> Feature
binned maxBins values = Feature (U.fromList rising) (U.fromList (map bin values))
  where
    rising = edgesOf maxBins (sort values)
    positions = Map.fromList (zip rising [0 ..])
    bin value = maybe (Map.size positions) snd (Map.lookupGE value positions)

edgesOf :: Int -> [Double] -> [Double]
edgesOf maxBins sorted
  | length distinct <= maxBins = zipWith middle distinct (drop 1 distinct)
  | otherwise = withoutRepeats (map quantile [1 .. maxBins - 1])
  where
    withoutRepeats = map head . group
    distinct = withoutRepeats sorted
    v = U.fromList sorted
    quantile k = case (k * U.length v) `divMod` maxBins of
      (i, 0) -> middle (v U.! (i - 1)) (v U.! i)
      (i, _) -> v U.! i
