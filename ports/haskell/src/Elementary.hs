-- | exp and log from the basic operations. The Prelude's are the platform's, and differ from these
-- in the last digit.
module Elementary (exp, log) where

import Data.Bits (shiftL)
import qualified Data.Vector.Unboxed as U
import GHC.Float (castWord64ToDouble)
import Prelude hiding (exp, log)

ln2High, ln2Low :: Double
ln2High = 0.6931471803691238
ln2Low = 1.9082149292705877e-10

expTerms, logTerms :: U.Vector Double
expTerms = U.fromList [1 / product [1 .. n] | n <- [13, 12 .. 2]]
logTerms = U.fromList [2 / n | n <- [21, 19 .. 3]]

horner :: U.Vector Double -> Double -> Double
horner terms x = U.foldl1' (\value term -> value * x + term) terms

add3 :: Double -> Double -> Double -> Double
add3 large medium small = front + (((large - front) + medium) + small)
  where
    front = large + medium

-- | For x up to 709.782712893384.
exp :: Double -> Double
exp given = (add3 1 high rest * twoTo j) * twoTo (k - j)
  where
    x = max given (-746)
    k = floor (x * 1.4426950408889634 + 0.5) :: Int
    j = k `div` 2
    high = x - fromIntegral k * ln2High
    low = fromIntegral k * ln2Low
    r = high - low
    rest = (r * r) * horner expTerms r - low
    twoTo n = castWord64ToDouble (fromIntegral (n + 1023) `shiftL` 52)

-- | For finite x above 0.
log :: Double -> Double
log = reduce 0
  where
    reduce k m
      | m >= 1.4142135623730951 = reduce (k + 1) (m / 2)
      | m < 0.7071067811865476 = reduce (k - 1) (m * 2)
      | otherwise =
          let f = m - 1
              s = f / (2 + f)
              half = (f * f) / 2
              z = s * s
              rest = z * horner logTerms z + half
           in add3 (k * ln2High) f ((s * rest + k * ln2Low) - half)
