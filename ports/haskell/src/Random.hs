-- | The generator of java.util.Random, and the shuffle that is built on it.
module Random (Random, seeded, nextInt, nextDouble, draw, shuffle) where

import Control.Monad (replicateM)
import Control.Monad.Trans.State.Strict (State, evalState, state)
import Data.Bits (popCount, shiftR, xor, (.&.))
import qualified Data.Vector as V
import qualified Data.Vector.Unboxed as U
import qualified Data.Vector.Unboxed.Mutable as Mutable
import Data.Word (Word64)

type Random = State Word64

multiplier :: Word64
multiplier = 0x5DEECE66D

low48 :: Word64 -> Word64
low48 = (.&. 0xFFFFFFFFFFFF)

seeded :: Int -> Random a -> a
seeded seed draws = evalState draws (low48 (fromIntegral seed) `xor` multiplier)

-- The product wraps around at 64 bits, which leaves its low 48 right.
next :: Int -> Random Int
next bits = state $ \old ->
  let new = low48 (old * multiplier + 11)
   in new `seq` (fromIntegral (new `shiftR` (48 - bits)), new)

nextInt :: Int -> Random Int
nextInt bound
  | popCount bound == 1 = (\bits -> (bound * bits) `shiftR` 31) <$> next 31
  | otherwise = do
      bits <- next 31
      let value = bits `mod` bound
      if bits - value + (bound - 1) < 0x80000000 then pure value else nextInt bound

nextDouble :: Random Double
nextDouble = do
  high <- next 26
  low <- next 27
  pure (fromIntegral (high * 0x8000000 + low) / 0x20000000000000)

-- | Some of the items, drawn with replacement.
draw :: Int -> V.Vector a -> Random [a]
draw count items = replicateM count ((items V.!) <$> nextInt (V.length items))

-- | The numbers from 0 to count - 1, shuffled.
shuffle :: Int -> Random [Int]
shuffle count = do
  let places = [count - 1, count - 2 .. 1]
  partners <- traverse (\i -> nextInt (i + 1)) places
  pure . U.toList $
    U.modify
      (\order -> sequence_ (zipWith (Mutable.swap order) places partners))
      (U.enumFromN 0 count)
