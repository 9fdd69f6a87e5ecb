{-# LANGUAGE OverloadedStrings #-}

-- | One round's tree, grown best leaf first.
module Boosting.Tree (Tree, grow, leafValue) where

import Arithmetic
import Boosting.Bins
import Boosting.Split
import Data.Aeson (ToJSON (..), object, (.=))
import qualified Data.Set as Set
import qualified Data.Vector.Unboxed as U
import Table

data Tree = Leaf !Double | Node !Int !Double !Double !Tree !Tree

instance ToJSON Tree where
  toJSON (Leaf value) = object ["value" .= value]
  toJSON (Node column threshold worth left right) =
    object
      [ "feature" .= column,
        "threshold" .= threshold,
        "gain" .= worth,
        "left" .= left,
        "right" .= right
      ]

leafValue :: Tree -> Row -> Double
leafValue (Leaf value) _ = value
leafValue (Node column threshold _ left right) row =
  leafValue (if row U.! column <= threshold then left else right) row

-- | Some rows, with all the splits that could follow. Being lazy, it computes only those looked at.
data Branch = Branch
  {path :: [Bool], sums :: Sums, split :: Split, gain :: Double, children :: (Branch, Branch)}

grow :: Double -> Int -> Int -> [Feature] -> Derivatives -> Tree
grow rate maxLeaves minRows features derivatives
  | Set.null made = Leaf 0
  | otherwise = prune root
  where
    root = branch minRows features derivatives [] (U.enumFromN 0 (U.length derivatives))
    made = Set.fromList (map path (take (maxLeaves - 1) (bestFirst [root])))
    prune b
      | path b `Set.member` made =
          let Split _ column position = split b
              (left, right) = children b
              threshold = edges (features !! column) U.! position
           in Node column threshold (gain b) (prune left) (prune right)
      | otherwise = let (g, h, _) = sums b in Leaf (rate * (-g / h))

-- | The branches in the order in which they are split.
bestFirst :: [Branch] -> [Branch]
bestFirst leaves
  | gain best > 0 = best : bestFirst (filter ((/= path best) . path) leaves ++ [left, right])
  | otherwise = []
  where
    best = firstLargest gain leaves
    (left, right) = children best

branch :: Int -> [Feature] -> Derivatives -> [Bool] -> U.Vector Int -> Branch
branch minRows features derivatives = go
  where
    go way rows =
      let own = U.backpermute derivatives rows
          totals@(_, h, _) = sumsOf own
          best = bestSplit minRows features rows own
          chosen = bins (features !! feature best)
          (left, right) = U.partition (\row -> chosen U.! row <= edge best) rows
          worth = if merit best > 0 then merit best / h else 0
       in Branch way totals best worth (go (False : way) left, go (True : way) right)
