-- | How far values lie apart.
module Spread (standardDeviation, sampleDeviation, percentile) where

import Arithmetic
import Data.List (sort)
import qualified Data.Vector.Unboxed as U

squares :: [Double] -> Double
squares values = total [d * d | value <- values, let d = value - centre]
  where
    centre = mean values

standardDeviation :: [Double] -> Double
standardDeviation values = sqrt (squares values / fromIntegral (length values))

sampleDeviation :: [Double] -> Maybe Double
sampleDeviation [_] = Nothing
sampleDeviation values = Just (sqrt (squares values / fromIntegral (length values - 1)))

-- | Given the values alone, this sorts them once for any number of percents.
percentile :: [Double] -> Double -> Double
percentile values = \percent ->
  let position = (percent / 100) * fromIntegral end
      i = floor position
      (a, b) = (sorted U.! i, sorted U.! min (i + 1) end)
   in (position - fromIntegral i) * (b - a) + a
  where
    sorted = U.fromList (sort values)
    end = U.length sorted - 1
