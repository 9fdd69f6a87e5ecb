-- | k-means, from given centres or from the best of several drawn ones.
module Chapters.Clusters (Clusters (..), kmeans, bestOfRestarts) where

import Arithmetic
import Data.List (transpose)
import Data.Ord (Down (..))
import Random

type Point = [Double]

data Clusters = Clusters {labels :: [Int], centers :: [Point], sse :: Double, iterations :: Int}

distance :: Point -> Point -> Double
distance point centre = let d = zipWith (-) point centre in dot d d

kmeans :: Int -> [Point] -> [Point] -> Clusters
kmeans most points = go 0
  where
    go done centres
      | done >= most = result done
      | moved == centres = result (done + 1)
      | otherwise = go (done + 1) moved
      where
        nearest point = firstLargest (Down . snd) (zip [0 ..] (map (distance point) centres))
        (assigned, distances) = unzip (map nearest points)
        result = Clusters assigned centres (total distances)
        moved = zipWith move [0 ..] centres
        move k centre = case [point | (point, label) <- zip points assigned, label == k] of
          [] -> centre
          own -> map mean (transpose own)

bestOfRestarts :: Int -> Int -> Int -> [Point] -> Clusters
bestOfRestarts k seed restarts points = firstLargest (Down . sse) (map run [0 .. restarts - 1])
  where
    run i = kmeans 300 points (map (points !!) (take k (seeded (seed + i) (shuffle (length points)))))
