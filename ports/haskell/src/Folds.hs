{-# LANGUAGE DeriveAnyClass, DeriveGeneric #-}

-- | Ways to divide rows between training and testing.
module Folds (Fold (..), kfold, sides) where

import Data.Aeson (FromJSON, ToJSON)
import qualified Data.Vector as V
import GHC.Generics (Generic)
import Random (seeded, shuffle)
import Refusal

data Fold = Fold {train :: [Int], test :: [Int]}
  deriving (Generic, FromJSON, ToJSON)

kfold :: Int -> Int -> Maybe Int -> Checked [Fold]
kfold count splits seed = do
  require (2 <= splits && splits <= count) "splits must be from 2 to count"
  pure (map fold [0 .. splits - 1])
  where
    order = maybe [0 .. count - 1] (`seeded` shuffle count) seed
    (size, longer) = count `divMod` splits
    start i = i * size + min i longer
    fold i =
      let (upToEnd, after) = splitAt (start (i + 1)) order
          (before, block) = splitAt (start i) upToEnd
       in Fold {train = before ++ after, test = block}

-- | A fold's training rows and test rows, each in the fold's order.
sides :: V.Vector row -> Fold -> Checked ([row], [row])
sides rows fold = (,) <$> side (train fold) <*> side (test fold)
  where
    side numbers = requireData numbers >> traverse row numbers
    row n = maybe (refuse ("there is no row " ++ show n)) pure (rows V.!? n)
