{-# LANGUAGE DeriveAnyClass, DeriveGeneric #-}

-- | The ROC curve and the area under it.
module Roc (Point, curve, area) where

import Arithmetic
import Data.Aeson (ToJSON)
import Data.List (mapAccumL)
import qualified Data.Map.Strict as Map
import GHC.Generics (Generic)
import Refusal

data Point = Point {threshold :: Maybe Double, fpr :: Double, tpr :: Double}
  deriving (Generic, ToJSON)

-- | Takes each row's score, and whether the row is positive.
curve :: [(Double, Bool)] -> Checked [Point]
curve rows = do
  require (positives > 0 && negatives > 0) "there is only one class"
  pure (Point Nothing 0 0 : snd (mapAccumL lower (0, 0) (Map.toDescList byScore)))
  where
    positives = count snd rows
    negatives = length rows - positives
    byScore = Map.fromListWith (++) [(score, [positive]) | (score, positive) <- rows]
    lower (fpAbove, tpAbove) (score, tied) =
      let (fp, tp) = (fpAbove + count not tied, tpAbove + count id tied)
       in ((fp, tp), Point (Just score) (fp `over` negatives) (tp `over` positives))

area :: [Point] -> Double
area points = total (zipWith trapezoid points (drop 1 points))
  where
    trapezoid a b = ((fpr b - fpr a) * (tpr a + tpr b)) / 2
