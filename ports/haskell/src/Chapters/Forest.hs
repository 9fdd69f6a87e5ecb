{-# LANGUAGE DeriveAnyClass, DeriveGeneric #-}

-- | Trees on drawn rows and columns, their vote, and the importance of each column.
module Chapters.Forest (Member, fit, predict, overallImportances) where

import Arithmetic
import Control.Monad (replicateM)
import Data.Aeson (ToJSON)
import Data.List (foldl', partition, sort)
import qualified Data.Vector as V
import qualified Data.Vector.Unboxed as U
import GHC.Generics (Generic)
import Label
import Random
import Refusal
import Table
import Tree (Split (..), Tree (..), goesLeft)
import qualified Tree

data Member = Member {rows :: [Int], columns :: [Int], model :: Tree, importances :: [Double]}
  deriving (Generic, ToJSON)

fit :: Int -> Int -> Maybe Int -> Int -> [(Row, Label)] -> Checked [Member]
fit trees maxFeatures maxDepth seed table = traverse member (seeded seed (replicateM trees drawn))
  where
    byNumber = V.fromList table
    drawn = do
      numbers <- replicateM (V.length byNumber) (nextInt (V.length byNumber))
      order <- shuffle (U.length (fst (head table)))
      pure (numbers, sort (take maxFeatures order))
    member (numbers, kept) = do
      let sample = map (byNumber V.!) numbers
          narrowed row = U.backpermute row (U.fromList kept)
      tree <- renumbered kept <$> Tree.fit maxDepth [(narrowed row, label) | (row, label) <- sample]
      pure (Member numbers kept tree (normalised (totalsOf kept (gains tree sample))))

renumbered :: [Int] -> Tree -> Tree
renumbered kept (Node split left right) =
  Node split {feature = kept !! feature split} (renumbered kept left) (renumbered kept right)
renumbered _ leaf = leaf

-- | Each split's column and gain: a node, its left child, then its right.
gains :: Tree -> [(Row, Label)] -> [(Int, Double)]
gains (Leaf _) _ = []
gains (Node split left right) reached =
  (feature split, fromIntegral size * (gini - impurity split)) : gains left l ++ gains right r
  where
    size = length reached
    gini = 1 - total [p * p | (_, n) <- foldl' countLast [] (map snd reached), let p = n `over` size]
    (l, r) = partition (goesLeft split . fst) reached

totalsOf :: [Int] -> [(Int, Double)] -> [Double]
totalsOf wanted terms = [total [term | (at, term) <- terms, at == column] | column <- wanted]

normalised :: [Double] -> [Double]
normalised values = if whole == 0 then values else map (/ whole) values
  where
    whole = total values

overallImportances :: [Int] -> [Member] -> [Double]
overallImportances allColumns members = normalised (totalsOf allColumns (concatMap shares members))
  where
    shares each = zip (columns each) (map (/ fromIntegral (length members)) (importances each))

predict :: [Member] -> Row -> Label
predict members query = mostFrequent [Tree.predict (model each) query | each <- members]
