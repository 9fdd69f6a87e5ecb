{-# LANGUAGE DeriveAnyClass, DeriveGeneric #-}

-- | Ways to divide rows between training and testing.
module Folds
  (Fold (..), ordered, testing, kfold, holdout, groupKfold, timeKfold, within, sides)
where

import Data.Aeson (FromJSON, ToJSON)
import Data.List (mapAccumL, partition, sortOn)
import qualified Data.Map.Strict as Map
import Data.Ord (Down (..))
import qualified Data.Set as Set
import qualified Data.Vector as V
import GHC.Generics (Generic)
import Label
import Random (seeded, shuffle)
import Refusal

data Fold = Fold {train :: [Int], test :: [Int]}
  deriving (Generic, FromJSON, ToJSON)

-- | The row numbers, shuffled if there is a seed.
ordered :: Int -> Maybe Int -> [Int]
ordered count = maybe [0 .. count - 1] (`seeded` shuffle count)

-- | The fold that tests some of the rows and trains on the others. Both sides keep the order.
testing :: (Int -> Bool) -> [Int] -> Fold
testing tested order = let (yes, no) = partition tested order in Fold {train = no, test = yes}

kfold :: Int -> Int -> Maybe Int -> Checked [Fold]
kfold count splits seed = do
  require (2 <= splits && splits <= count) "splits must be from 2 to count"
  pure (map fold [0 .. splits - 1])
  where
    order = ordered count seed
    (size, longer) = count `divMod` splits
    start i = i * size + min i longer
    fold i =
      let (upToEnd, after) = splitAt (start (i + 1)) order
          (before, block) = splitAt (start i) upToEnd
       in Fold {train = before ++ after, test = block}

holdout :: Int -> Int -> Maybe Int -> Checked Fold
holdout count testCount seed = do
  require (1 <= testCount && testCount < count) "test_count must be from 1 to count - 1"
  pure $ case seed of
    Just _ -> let (front, back) = splitAt testCount order in Fold {train = back, test = front}
    Nothing -> testing (>= count - testCount) order
  where
    order = ordered count seed

groupKfold :: [Label] -> Int -> Checked [Fold]
groupKfold groups splits = do
  require (2 <= splits && splits <= Map.size sizes) "splits must be from 2 to the number of groups"
  pure [testing ((== i) . (foldOfRow V.!)) [0 .. length groups - 1] | i <- [0 .. splits - 1]]
  where
    sizes = Map.fromListWith (+) [(group, 1 :: Int) | group <- groups]
    largestFirst = sortOn (Down . snd) (Map.toDescList sizes)
    empty = Set.fromList [(0, i) | i <- [0 .. splits - 1]]
    place loads (group, size) =
      let ((load, i), others) = Set.deleteFindMin loads
       in (Set.insert (load + size, i) others, (group, i))
    foldOfGroup = Map.fromList (snd (mapAccumL place empty largestFirst))
    foldOfRow = V.fromList (map (foldOfGroup Map.!) groups)

timeKfold :: Int -> Int -> Checked [Fold]
timeKfold count splits = do
  require (2 <= splits && splits < count) "splits must be from 2 to count - 1"
  pure [fold (count - (splits - i) * size) | i <- [0 .. splits - 1]]
  where
    size = count `div` (splits + 1)
    fold start = Fold {train = [0 .. start - 1], test = [start .. start + size - 1]}

-- | Turns folds of positions in another fold's training rows into folds of row numbers.
within :: Fold -> [Fold] -> [Fold]
within outer = map (\inner -> Fold {train = rows (train inner), test = rows (test inner)})
  where
    rows = map (V.fromList (train outer) V.!)

-- | A fold's training rows and test rows, each in the fold's order.
sides :: V.Vector row -> Fold -> Checked ([row], [row])
sides rows fold = (,) <$> side (train fold) <*> side (test fold)
  where
    side numbers = requireData numbers >> traverse row numbers
    row n = maybe (refuse ("there is no row " ++ show n)) pure (rows V.!? n)
