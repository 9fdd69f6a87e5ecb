{-# LANGUAGE DeriveAnyClass, DeriveGeneric #-}

-- | Least squares by the normal equations.
module Linear (Linear (..), fit, predict) where

import Arithmetic
import Data.Aeson (ToJSON)
import qualified Data.Vector.Unboxed as U
import GHC.Generics (Generic)
import Refusal
import Solve
import Table

data Linear = Linear {intercept :: Double, coefficients :: Row}
  deriving (Generic, ToJSON)

fit :: [(Row, Double)] -> Checked Linear
fit rows = do
  w <- U.fromList <$> solve matrix rhs
  pure Linear {intercept = U.head w, coefficients = U.tail w}
  where
    xs = [(U.cons 1 features, t) | (features, t) <- rows]
    columns = columnNumbers (map fst xs)
    matrix = [U.fromList [total [x U.! i * x U.! j | (x, _) <- xs] | j <- columns] | i <- columns]
    rhs = [total [x U.! i * t | (x, t) <- xs] | i <- columns]

-- | The products are added to the intercept, not the intercept to their sum.
predict :: Linear -> Row -> Double
predict model query = U.foldl' (+) (intercept model) (U.zipWith (*) (coefficients model) query)
