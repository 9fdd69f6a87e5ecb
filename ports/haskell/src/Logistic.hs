-- | Logistic regression with an L2 penalty, by Newton's method.
module Logistic (fit, probability) where

import Arithmetic hiding (centred, dot)
import Data.List (find, foldl')
import qualified Data.Vector as V
import qualified Data.Vector.Unboxed as U
import Linear (Linear (..))
import qualified Linear
import LogLoss
import Refusal
import Solve
import Table

-- | The table is held by column: a column of ones, then each feature less its mean.
data Problem = Problem {columns :: V.Vector Column, positives :: U.Vector Bool, penalty :: Weights}

type Column = U.Vector Double

type Weights = U.Vector Double

fit :: Double -> [(Row, Bool)] -> Checked Linear
fit c rows = do
  require (c > 0) "c must be above 0"
  start <- base (map snd rows)
  w <- descend problem 100 (U.cons start (U.map (const 0) centres))
  pure (Linear (U.foldl' (-) (U.head w) (U.zipWith (*) (U.tail w) centres)) (U.tail w))
  where
    features = columnsOf (map fst rows)
    centres = U.fromList (map mean features)
    centred = zipWith (\centre -> U.fromList . map (subtract centre)) (U.toList centres) features
    problem =
      Problem
        { columns = V.fromList (U.replicate (length rows) 1 : centred),
          positives = U.fromList (map snd rows),
          penalty = U.cons 0 (U.map (const (1 / c)) centres)
        }

probability :: Linear -> Row -> Double
probability model = fst . sigmoid . Linear.predict model

descend :: Problem -> Int -> Weights -> Checked Weights
descend _ 0 w = pure w
descend problem repetitions w = do
  (gradient, step) <- newton problem w
  let current = objective problem w
      tries = map (U.zipWith (-) w) (take 30 (iterate (U.map (/ 2)) step))
  if dot gradient step <= 1e-12 * current
    then pure (head tries)
    else maybe (pure w) (descend problem (repetitions - 1)) $
      find ((< current) . objective problem) tries

-- | The gradient at w, and the whole Newton step.
newton :: Problem -> Weights -> Checked (Weights, Weights)
newton problem w = do
  solution <- solve [U.generate size (entry i) | i <- [0 .. size - 1]] (U.toList (scaled gradient))
  pure (gradient, scaled (U.fromList solution))
  where
    size = U.length w
    x = (columns problem V.!)
    (g, h) = U.unzip (U.zipWith derivatives (positives problem) (logOdds problem w))
    gradient = U.generate size (\i -> dot g (x i) + penalty problem U.! i * w U.! i)
    weighted = V.map (U.zipWith (*) h) (columns problem)
    hessian i j = dot (weighted V.! i) (x j)
    scale = U.generate size (\i -> sqrt (hessian i i + penalty problem U.! i))
    scaled values = U.zipWith (/) values scale
    entry i j
      | i < j = hessian i j / (scale U.! i * scale U.! j)
      | i > j = entry j i
      | otherwise = 1.00000000001

objective :: Problem -> Weights -> Double
objective problem w = losses + dot (U.zipWith (*) (penalty problem) w) w / 2
  where
    losses = U.foldl' (+) 0 (U.zipWith loss (positives problem) (logOdds problem w))

logOdds :: Problem -> Weights -> Column
logOdds problem w = foldl' addTerm intercepts [1 .. U.length w - 1]
  where
    intercepts = U.map (const (U.head w)) (positives problem)
    addTerm z j = U.zipWith (\sofar x -> sofar + w U.! j * x) z (columns problem V.! j)

dot :: U.Vector Double -> U.Vector Double -> Double
dot a b = U.foldl' (+) 0 (U.zipWith (*) a b)
