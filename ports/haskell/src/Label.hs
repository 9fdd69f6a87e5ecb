-- | Labels, and how often each occurs.
module Label (Label (..), Tally, countLast, countFirst, mostFrequent) where

import Arithmetic (firstLargest)
import Data.Aeson
import Data.List (foldl', partition)
import Data.Text (Text)

data Label = Name Text | Code Integer
  deriving (Eq, Ord)

instance FromJSON Label where
  parseJSON (String name) = pure (Name name)
  parseJSON number = Code <$> parseJSON number

instance ToJSON Label where
  toJSON (Name name) = toJSON name
  toJSON (Code code) = toJSON code

-- | Counts in order of first appearance. A Map would sort them, and so change votes and sums.
type Tally = [(Label, Int)]

-- | Counts a label that comes after all those counted so far.
countLast :: Tally -> Label -> Tally
countLast [] label = [(label, 1)]
countLast ((seen, n) : rest) label
  | seen == label = (seen, n + 1) : rest
  | otherwise = (seen, n) : countLast rest label

-- | Counts a label that comes before all those counted so far.
countFirst :: Label -> Tally -> Tally
countFirst label tally = (label, 1 + sum (map snd same)) : others
  where
    (same, others) = partition ((== label) . fst) tally

-- | Of equally frequent labels, the first seen wins.
mostFrequent :: [Label] -> Label
mostFrequent = fst . firstLargest snd . foldl' countLast []
