-- | Regression on several classes, by gradient descent.
module Chapters.Softmax (Model (..), softmax, crossEntropy, fit, predict) where

import Arithmetic
import Data.List (foldl', transpose)
import qualified Elementary

-- | The weights are by class here, and then by column.
data Model = Model {weightsByClass :: [[Double]], bias :: [Double]}

softmax :: [Double] -> [Double]
softmax z = map (/ whole) e
  where
    greatest = maximum z
    e = [Elementary.exp (score - greatest) | score <- z]
    whole = total e

crossEntropy :: [([Double], Int)] -> Double
crossEntropy [] = 0
crossEntropy rows = 0 - mean [Elementary.log (p !! target + 1e-12) | (p, target) <- rows]

scores :: Model -> [Double] -> [Double]
scores (Model w b) x = zipWith (\start own -> foldl' (+) start (zipWith (*) x own)) b w

-- | The model after the last epoch, and the loss before each.
fit :: Double -> Int -> Int -> [([Double], Int)] -> (Model, [Double])
fit rate epochs classes rows = (models !! epochs, map loss (take epochs models))
  where
    columns = transpose (map fst rows)
    models = iterate epoch (Model (replicate classes (0 <$ columns)) (replicate classes 0))
    probabilities model = [(softmax (scores model x), target) | (x, target) <- rows]
    loss = crossEntropy . probabilities
    descend old gradient = old - (rate * gradient) / fromIntegral (length rows)
    epoch model =
      Model
        [zipWith descend w (map (`dot` e) columns) | (w, e) <- zip (weightsByClass model) errors]
        (zipWith descend (bias model) (map total errors))
      where
        errors = transpose (map errorsOf (probabilities model))
        errorsOf (ps, target) = [if k == target then p - 1 else p | (k, p) <- zip [0 ..] ps]

predict :: [label] -> Model -> [Double] -> label
predict classes model = fst . firstLargest snd . zip classes . scores model
