{-# LANGUAGE DeriveAnyClass, DeriveGeneric #-}

-- | Histogram gradient boosting: each round adds a tree to every row's log-odds.
module Boosting (Settings (..), Boosted, fit, probability) where

import Boosting.Bins
import Boosting.Tree
import Data.Aeson (ToJSON)
import Data.List (foldl', unfoldr)
import qualified Data.Vector as V
import qualified Data.Vector.Unboxed as U
import GHC.Generics (Generic)
import LogLoss
import Refusal
import Table

data Settings = Settings
  {rounds :: Int, learningRate :: Double, maxLeaves :: Int, minLeafRows :: Int, maxBins :: Int}

data Boosted = Boosted {baseline :: Double, trees :: [Tree]}
  deriving (Generic, ToJSON)

fit :: Settings -> [(Row, Bool)] -> Checked Boosted
fit settings rows = do
  requireNatural "rounds" (rounds settings)
  require (learningRate settings > 0) "learning_rate must be above 0"
  require (maxLeaves settings >= 2) "max_leaves must be at least 2"
  require (minLeafRows settings >= 1) "min_leaf_rows must be at least 1"
  require (maxBins settings >= 2) "max_bins must be at least 2"
  require (length rows <= 0x200000) "there are more than 2^21 rows"
  start <- base (map snd rows)
  pure (Boosted start (take (rounds settings) (unfoldr boost (U.map (const start) positives))))
  where
    table = V.fromList (map fst rows)
    positives = U.fromList (map snd rows)
    features = map (binned (maxBins settings)) (columnsOf (map fst rows))
    growTree = grow (learningRate settings) (maxLeaves settings) (minLeafRows settings) features
    boost z =
      let tree = growTree (U.map onGrid (U.zipWith derivatives positives z))
       in Just (tree, U.imap (\i sofar -> sofar + leafValue tree (table V.! i)) z)

-- | Rounds to multiples of 2^-32, whose sums are exact in any order.
onGrid :: (Double, Double) -> (Double, Double)
onGrid (g, h) = ((g + 1572864) - 1572864, (h + 1572864) - 1572864)

probability :: Boosted -> Row -> Double
probability model query =
  fst (sigmoid (foldl' (\z tree -> z + leafValue tree query) (baseline model) (trees model)))
