-- | Sums and quotients, in the specification's order.
module Arithmetic (total, mean, over, count) where

import Data.List (foldl')

total :: [Double] -> Double
total = foldl' (+) 0

mean :: [Double] -> Double
mean values = total values / fromIntegral (length values)

-- | A quotient of two counts.
over :: Int -> Int -> Double
over part whole = fromIntegral part / fromIntegral whole

count :: (a -> Bool) -> [a] -> Int
count holds = length . filter holds
