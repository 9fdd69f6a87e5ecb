-- | Gaussian elimination with partial pivoting.
module Solve (solve) where

import Arithmetic
import Data.List (foldl')
import qualified Data.Vector as V
import qualified Data.Vector.Unboxed as U
import Refusal
import Table

solve :: [Row] -> [Double] -> Checked [Double]
solve matrix rhs = do
  equations <- paired matrix rhs
  require (all ((== length matrix) . U.length) matrix) "the matrix is not square"
  eliminate (V.fromList (map (uncurry U.snoc) equations))

-- | Each row has its right-hand side at its end. One step removes the first unknown from all rows
-- but the pivot's; back-substitution happens as the recursion returns.
eliminate :: V.Vector Row -> Checked [Double]
eliminate rows
  | V.null rows = pure []
  | otherwise = do
      require (size pivot >= 1e-12) "the matrix is singular"
      later <- eliminate (V.map reduce below)
      let rest = foldl' (-) (U.last pivot) (zipWith (*) (U.toList (U.tail pivot)) later)
      pure (rest / U.head pivot : later)
  where
    size = abs . U.head
    (p, pivot) = firstLargest (size . snd) (zip [0 ..] (V.toList rows))
    below = V.tail (rows V.// [(p, V.head rows)])
    reduce row =
      let f = U.head row / U.head pivot
       in U.tail (U.zipWith (\a b -> a - f * b) row pivot)
