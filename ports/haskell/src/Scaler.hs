-- | Brings each column to mean 0 and standard deviation 1.
module Scaler (Scaler (..), fit, apply) where

import Arithmetic
import qualified Data.Vector.Unboxed as U
import Spread
import Table

data Scaler = Scaler {means :: Row, scales :: Row}

fit :: [Row] -> Scaler
fit rows = Scaler (U.fromList (map mean columns)) (U.fromList (map scale columns))
  where
    columns = columnsOf rows
    scale column =
      let std = standardDeviation column
          constant = std <= (fromIntegral (length rows) * abs (mean column)) * 2.220446049250313e-16
       in if constant then 1 else std

apply :: Scaler -> Row -> Row
apply scaler = U.zipWith3 (\centre scale x -> (x - centre) / scale) (means scaler) (scales scaler)
