-- | The small steps that many operations share, in the specification's order.
module Arithmetic (total, mean, dot, centred, over, count, middle, firstLargest) where

import Data.List (foldl', foldl1')

total :: [Double] -> Double
total = foldl' (+) 0

mean :: [Double] -> Double
mean values = total values / fromIntegral (length values)

dot :: [Double] -> [Double] -> Double
dot a b = total (zipWith (*) a b)

centred :: [Double] -> [Double]
centred values = map (subtract (mean values)) values

-- | A quotient of two counts.
over :: Int -> Int -> Double
over part whole = fromIntegral part / fromIntegral whole

count :: (a -> Bool) -> [a] -> Int
count holds = length . filter holds

-- | A threshold that separates a from a greater b.
middle :: Double -> Double -> Double
middle a b = if a <= halfway && halfway < b then halfway else a
  where
    halfway = (a + b) / 2

-- | Of equals, 'maximumBy' would give the last.
firstLargest :: Ord key => (a -> key) -> [a] -> a
firstLargest key = foldl1' (\kept next -> if key next > key kept then next else kept)
