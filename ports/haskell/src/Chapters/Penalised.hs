-- | Ridge and lasso regression, and the share of the spread that predictions explain.
module Chapters.Penalised (Method, fit, ridge, lasso, r2) where

import Arithmetic
import Data.List (mapAccumL)
import qualified Data.Vector.Unboxed as U
import Linear (Linear (Linear))
import Refusal
import Solve
import Table

-- | From alpha, the centred columns and the centred targets to the coefficients.
type Method = Double -> [[Double]] -> [Double] -> Checked [Double]

fit :: Method -> Double -> [(Row, Double)] -> Checked Linear
fit method alpha rows = do
  w <- method alpha (map centred columns) (centred targets)
  pure (Linear (mean targets - dot (map mean columns) w) (U.fromList w))
  where
    (columns, targets) = (columnsOf (map fst rows), map snd rows)

ridge :: Method
ridge alpha c y = solve (zipWith row [0 ..] c) (map (`dot` y) c)
  where
    row i own = U.accum (+) (U.fromList (map (dot own) c)) [(i, alpha)]

lasso :: Method
lasso alpha c y = pure (descend (10000 :: Int) (U.fromList y) (0 <$ c))
  where
    columns = [(U.fromList each, dot each each) | each <- c]
    descend left r w
      | left == 1 || all (< 1e-10) (zipWith (\a b -> abs (a - b)) new w) = new
      | otherwise = descend (left - 1) rest new
      where
        (rest, new) = mapAccumL coordinate r (zip columns w)
    coordinate r ((column, norm), old)
      | norm == 0 = (r, old)
      | otherwise = (U.zipWith (\e x -> e - new * x) without column, new)
      where
        without = U.zipWith (\e x -> e + old * x) r column
        new = shrunk (dot (U.toList column) (U.toList without)) / norm
    shrunk g
      | g > alpha = g - alpha
      | g < -alpha = g + alpha
      | otherwise = 0

r2 :: [(Double, Double)] -> Checked Double
r2 pairs = 1 - dot e e / dot d d <$ require (dot d d /= 0) "the actual values are all the same"
  where
    (e, d) = (map (uncurry (-)) pairs, centred (map fst pairs))
