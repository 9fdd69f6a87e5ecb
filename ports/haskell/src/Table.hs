-- | Rows of numbers.
module Table (Row, columnNumbers, columnsOf, requireTable, examples) where

import qualified Data.Vector.Unboxed as U
import Refusal

type Row = U.Vector Double

columnNumbers :: [Row] -> [Int]
columnNumbers rows = [0 .. U.length (head rows) - 1]

columnsOf :: [Row] -> [[Double]]
columnsOf rows = [map (U.! j) rows | j <- columnNumbers rows]

requireTable :: [Row] -> Checked ()
requireTable rows = do
  requireData rows
  require (and (zipWith sameWidth rows (drop 1 rows))) "the rows have different widths"
  where
    sameWidth a b = U.length a == U.length b

-- | Each row of features with its target. The queries must have the features' width.
examples :: [Row] -> [target] -> [Row] -> Checked [(Row, target)]
examples features targets queries = requireTable (features ++ queries) >> paired features targets
