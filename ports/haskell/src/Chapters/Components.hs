-- | Jacobi's eigenvalues, and the principal components that are found with them.
module Chapters.Components (Eigen (..), eigen, covariances, signed) where

import Arithmetic
import Data.List (foldl', sortOn, transpose)
import Data.Ord (Down (..))

type Matrix = [[Double]]

data Eigen = Eigen {eigenvalues :: [Double], eigenvectors :: Matrix, sweeps :: Int}

-- | Of a symmetric matrix.
eigen :: Matrix -> Eigen
eigen matrix = go 0 (matrix, [[if i == j then 1 else 0 | j <- places] | i <- places])
  where
    places = [0 .. length matrix - 1]
    go done (a, v)
      | done < 100 && not (dot off off < 1e-30) =
          go (done + 1) (foldl' rotate (a, v) [(p, q) | p <- places, q <- places, p < q])
      | otherwise = Eigen (map fst falling) (map snd falling) done
      where
        off = [x | (i, row) <- zip places a, (j, x) <- zip places row, i /= j]
        falling = sortOn (Down . fst) (zip (zipWith (!!) a places) (transpose v))

rotate :: (Matrix, Matrix) -> (Int, Int) -> (Matrix, Matrix)
rotate (a, v) (p, q)
  | h == 0 = (a, v)
  | otherwise = (replacing (mirror p (app - t * h) 0) (mirror q 0 (aqq + t * h)) turned, map turn v)
  where
    (h, app, aqq) = (a !! p !! q, a !! p !! p, a !! q !! q)
    theta = (aqq - app) / (2 * h)
    t = (if theta < 0 then -1 else 1) / (abs theta + sqrt (theta * theta + 1))
    c = 1 / sqrt (t * t + 1)
    s = t * c
    turn row = let (x, y) = (row !! p, row !! q) in replacing (c * x - s * y) (s * x + c * y) row
    turned = map turn a
    mirror column atP atQ = replacing atP atQ (map (!! column) turned)
    replacing :: item -> item -> [item] -> [item]
    replacing atP atQ = zipWith (\k old -> if k == p then atP else if k == q then atQ else old) [0 ..]

covariances :: [[Double]] -> Matrix
covariances columns = [[dot a b / fromIntegral (length a - 1) | b <- c] | a <- c]
  where
    c = map centred columns

-- | The vector or its negation: the one whose first entry of greatest magnitude is positive.
signed :: [Double] -> [Double]
signed vector = if firstLargest abs vector < 0 then map negate vector else vector
