{-# LANGUAGE OverloadedStrings #-}

-- | Splitting a table, filling its blanks, and making new columns.
module Chapters.Preparing
  ( split,
    presentMeans,
    groupMedians,
    mode,
    categories,
    exactScaler,
    withProducts,
    withProductNames,
  )
where

import Arithmetic
import Data.List (sort, tails, transpose)
import qualified Data.Map.Strict as Map
import Data.Maybe (catMaybes)
import qualified Data.Set as Set
import Data.Text (Text)
import qualified Data.Vector.Unboxed as U
import Random
import Refusal
import Scaler (Scaler (Scaler))
import Spread
import Table

-- | The training rows, and the test rows.
split :: Int -> Double -> Int -> ([Int], [Int])
split n ratio seed = splitAt (n - ceiling (fromIntegral n * ratio)) (seeded seed (shuffle n))

presentMeans :: [[Maybe Double]] -> Checked [Double]
presentMeans = traverse (meanOf . catMaybes) . transpose
  where
    meanOf present = mean present <$ requireData present

-- | The median of all values, and the one that a group is filled with.
groupMedians :: Ord group => [(Maybe Double, group)] -> Checked (Double, group -> Double)
groupMedians rows = do
  requireData (Map.keys byGroup)
  pure (overall, \group -> maybe overall median (Map.lookup group byGroup))
  where
    byGroup = Map.fromListWith (++) [(group, [value]) | (Just value, group) <- rows]
    overall = median (concat (Map.elems byGroup))

median :: [Double] -> Double
median values
  | odd n = sorted !! half
  | otherwise = (sorted !! (half - 1) + sorted !! half) / 2
  where
    (sorted, n, half) = (sort values, length values, n `div` 2)

-- | A Map lists its keys as sorted text, so the first of equals is the least.
mode :: [Text] -> Checked Text
mode values = fst (firstLargest snd counts) <$ requireData counts
  where
    counts = Map.toAscList (Map.fromListWith (+) [(value, 1 :: Int) | value <- values, value /= ""])

categories :: [Text] -> [Text]
categories = drop 1 . Set.toAscList . Set.delete "" . Set.fromList

-- | Only a deviation of exactly 0 is replaced.
exactScaler :: [Row] -> Scaler
exactScaler rows = Scaler (U.fromList (map mean columns)) (U.fromList (map scale columns))
  where
    columns = columnsOf rows
    scale column = let std = standardDeviation column in if std == 0 then 1 else std

withProducts :: [Double] -> [Double]
withProducts = expanded (\x -> x * x) (*)

withProductNames :: [Text] -> [Text]
withProductNames = expanded (<> "^2") (\a b -> a <> " " <> b)

expanded :: (a -> a) -> (a -> a -> a) -> [a] -> [a]
expanded square times xs = xs ++ concat [square x : map (times x) later | x : later <- tails xs]
