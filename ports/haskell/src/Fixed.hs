-- | A double in decimals, rounded from its exact value.
module Fixed (fixed) where

-- | 'toRational' is exact and 'round' takes ties to even. printf and showFFloat round the
-- shortest digits instead, and so make 2.68 of 2.675.
fixed :: Int -> Double -> String
fixed places value = ['-' | value < 0] ++ whole ++ ['.' | places > 0] ++ decimals
  where
    digits = show (round (toRational (abs value) * 10 ^ places) :: Integer)
    padded = replicate (places + 1 - length digits) '0' ++ digits
    (whole, decimals) = splitAt (length padded - places) padded
