{-# LANGUAGE OverloadedStrings #-}

-- | A decision tree that splits by Gini impurity.
module Tree (Tree (..), Split (..), fit, goesLeft, predict) where

import Arithmetic
import Data.Aeson (ToJSON (..), object, (.=))
import Data.List (partition, sortOn, zip4)
import Data.Ord (Down (..))
import qualified Data.Vector.Unboxed as U
import Label
import Refusal
import Table

data Tree = Leaf Label | Node Split Tree Tree

data Split = Split {feature :: Int, threshold :: Double, impurity :: Double}

instance ToJSON Tree where
  toJSON (Leaf label) = object ["label" .= label]
  toJSON (Node split left right) =
    object
      [ "feature" .= feature split,
        "threshold" .= threshold split,
        "impurity" .= impurity split,
        "left" .= left,
        "right" .= right
      ]

fit :: Maybe Int -> [(Row, Label)] -> Checked Tree
fit maxDepth rows = do
  mapM_ (requireNatural "max_depth") maxDepth
  pure (grow maxDepth rows)

grow :: Maybe Int -> [(Row, Label)] -> Tree
grow depthLeft rows
  | all (== head labels) labels || depthLeft == Just 0 || null splits = Leaf (mostFrequent labels)
  | otherwise = Node best (child left) (child right)
  where
    labels = map snd rows
    splits = concatMap (splitsOn rows) (columnNumbers (map fst rows))
    best = firstLargest (Down . impurity) splits
    (left, right) = partition (goesLeft best . fst) rows
    child = grow (subtract 1 <$> depthLeft)

-- | Every boundary between two different values of one feature, rising.
splitsOn :: [(Row, Label)] -> Int -> [Split]
splitsOn rows column =
  [ Split column (middle a b) ((weightedGini left + weightedGini right) / size)
    | (a, b, left, right) <- zip4 values (drop 1 values) (drop 1 lefts) (drop 1 rights),
      a < b
  ]
  where
    (values, labels) = unzip (sortOn fst [(row U.! column, label) | (row, label) <- rows])
    lefts = scanl countLast [] labels
    rights = scanr countFirst [] labels
    size = fromIntegral (length rows)

weightedGini :: Tally -> Double
weightedGini side = fromIntegral size * (1 - total [p * p | (_, n) <- side, let p = n `over` size])
  where
    size = sum (map snd side)

goesLeft :: Split -> Row -> Bool
goesLeft split row = row U.! feature split <= threshold split

predict :: Tree -> Row -> Label
predict (Leaf label) _ = label
predict (Node split left right) query = predict (if goesLeft split query then left else right) query
