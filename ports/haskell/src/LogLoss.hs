-- | The loss that logistic regression and boosting minimise. z is a row's log-odds.
module LogLoss (base, sigmoid, derivatives, loss) where

import Arithmetic
import Elementary
import Refusal
import Prelude hiding (exp, log)

-- | The log-odds that the classes' sizes alone give.
base :: [Bool] -> Checked Double
base positives = do
  require (or positives && not (and positives)) "there is only one class"
  pure (log (count id positives `over` count not positives))

-- | The probabilities of positive and of negative.
sigmoid :: Double -> (Double, Double)
sigmoid z = if z >= 0 then (1 / (1 + e), e / (1 + e)) else (e / (1 + e), 1 / (1 + e))
  where
    e = exp (-abs z)

-- | The loss's first and second derivative.
derivatives :: Bool -> Double -> (Double, Double)
derivatives positive z = (if positive then -q else p, p * q)
  where
    (p, q) = sigmoid z

loss :: Bool -> Double -> Double
loss positive z = (log u + (e - (u - 1)) / u) + max (if positive then -z else z) 0
  where
    e = exp (-abs z)
    u = 1 + e
