-- | A decision tree whose rows have weights.
module Chapters.WeightedTree (weightsFor, grow) where

import Arithmetic
import Data.List (nub, partition, sortOn)
import Data.Ord (Down (..))
import qualified Data.Vector.Unboxed as U
import Label
import Refusal
import Table
import Tree (Split (..), Tree (..), goesLeft)

type Weighted = (Label, Double)

weightsFor :: String -> [Label] -> Checked [Double]
weightsFor "none" labels = pure (1 <$ labels)
weightsFor "balanced" labels =
  pure [length labels `over` (length (nub labels) * count (== label) labels) | label <- labels]
weightsFor _ _ = refuse "unknown class_weight"

weight :: [Weighted] -> Double
weight = total . map snd

byLabel :: [Weighted] -> [Weighted]
byLabel rows = [(label, weight (filter ((== label) . fst) rows)) | label <- nub (map fst rows)]

gini :: [Weighted] -> Double
gini rows = 1 - total [p * p | (_, part) <- byLabel rows, let p = part / whole]
  where
    whole = weight rows

grow :: Maybe Int -> [(Row, Weighted)] -> Tree
grow depthLeft rows
  | gini node == 0 || depthLeft == Just 0 || null splits = Leaf (fst (firstLargest snd (byLabel node)))
  | otherwise = Node best (child left) (child right)
  where
    node = map snd rows
    splits = concatMap splitsOn (columnNumbers (map fst rows))
    best = firstLargest (Down . impurity) splits
    (left, right) = partition (goesLeft best . fst) rows
    child = grow (subtract 1 <$> depthLeft)
    splitsOn column =
      [ Split column (middle a b) ((weight l * gini l + weight r * gini r) / weight node)
        | let (values, sorted) = unzip (sortOn fst [(row U.! column, each) | (row, each) <- rows]),
          (size, a, b) <- zip3 [1 ..] values (drop 1 values),
          a < b,
          let (l, r) = splitAt size sorted
      ]
