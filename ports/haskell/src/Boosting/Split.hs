{-# LANGUAGE BangPatterns #-}

-- | The best split of one leaf, from a histogram of each feature.
module Boosting.Split (Derivatives, Sums, sumsOf, Split (..), bestSplit) where

import Boosting.Bins
import Data.List (foldl')
import qualified Data.Vector.Unboxed as U

-- | Each row's g and h.
type Derivatives = U.Vector (Double, Double)

-- | Some rows' G and H, and their number.
type Sums = (Double, Double, Int)

-- | A merit of 0 stands for no split.
data Split = Split {merit :: !Double, feature :: !Int, edge :: !Int}

plus :: Sums -> Sums -> Sums
plus (!g, !h, !n) (!g', !h', !n') = (g + g', h + h', n + n')

single :: (Double, Double) -> Sums
single (g, h) = (g, h, 1)

sumsOf :: Derivatives -> Sums
sumsOf = U.foldl' plus (0, 0, 0) . U.map single

-- | Takes the leaf's row numbers, and the derivatives of just those rows.
bestSplit :: Int -> [Feature] -> U.Vector Int -> Derivatives -> Split
bestSplit !minRows features !rows !own = foldl' tryFeature (Split 0 0 0) (zip [0 ..] features)
  where
    !(!g, !h, !n) = sumsOf own
    tryFeature best (!column, Feature columnEdges columnBins) =
      let empty = U.replicate (U.length columnEdges + 1) (0, 0, 0)
          entries = U.zipWith (\row gh -> (columnBins U.! row, single gh)) rows own
          histogram = U.accumulate plus empty entries
       in U.ifoldl' (tryEdge column) best (U.postscanl' plus (0, 0, 0) (U.init histogram))
    tryEdge column best position (gL, hL, nL)
      | nL < minRows || n - nL < minRows || hL < 0.001 || hR < 0.001 = best
      | worth > merit best = Split worth column position
      | otherwise = best
      where
        (gR, hR) = (g - gL, h - hL)
        d = gL * hR - gR * hL
        worth = (d * d) / (hL * hR)
