-- | Quantiles, and two rules for values that lie far out.
module Chapters.Outliers (quantile, iqrOutliers, zKept) where

import Arithmetic
import Data.List (sort, transpose)
import Spread
import Table

quantile :: [Double] -> Double -> Double
quantile values q = v !! i + (v !! ceiling p - v !! i) * (p - fromIntegral i)
  where
    v = sort values
    p = fromIntegral (length values - 1) * q
    i = floor p

iqrOutliers :: Double -> [Double] -> [Bool]
iqrOutliers k values = [x < a - k * (b - a) || x > b + k * (b - a) | x <- values]
  where
    (a, b) = (quantile values 0.25, quantile values 0.75)

-- | The numbers of the rows that are far out in no column.
zKept :: Double -> [Row] -> [Int]
zKept limit rows = [i | (i, flags) <- zip [0 ..] (transpose (map far (columnsOf rows))), not (or flags)]
  where
    far column = case sampleDeviation column of
      Just s | s /= 0 -> let centre = mean column in [abs ((x - centre) / s) > limit | x <- column]
      _ -> False <$ column
