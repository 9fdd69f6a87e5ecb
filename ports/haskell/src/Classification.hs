-- | Scores of predicted labels. A pair is (actual, predicted).
module Classification (Confusion (..), confusion, precision, recall, f1, metrics, sweep) where

import Arithmetic
import Label

data Confusion = Confusion {tp, fp, fn, tn :: Int}

confusion :: Eq label => label -> [(label, label)] -> Confusion
confusion positive pairs =
  Confusion {tp = cell True True, fp = cell False True, fn = cell True False, tn = cell False False}
  where
    cell actually predictedly =
      count (\(a, p) -> (a == positive) == actually && (p == positive) == predictedly) pairs

quotient :: Double -> Double -> Double
quotient _ 0 = 0
quotient a b = a / b

precision, recall, f1 :: Confusion -> Double
precision c = fromIntegral (tp c) `quotient` fromIntegral (tp c + fp c)
recall c = fromIntegral (tp c) `quotient` fromIntegral (tp c + fn c)
f1 c = ((2 * precision c) * recall c) `quotient` (precision c + recall c)

accuracy :: [(Label, Label)] -> Double
accuracy pairs = count (uncurry (==)) pairs `over` length pairs

metrics :: Label -> [(String, [(Label, Label)] -> Double)]
metrics positive =
  [ ("accuracy", accuracy),
    ("precision", precision . confusion positive),
    ("recall", recall . confusion positive),
    ("f1", f1 . confusion positive)
  ]

-- | The counts at one threshold. Takes each row's score, and whether the row is positive.
sweep :: [(Double, Bool)] -> Double -> Confusion
sweep rows threshold = confusion True [(positive, score >= threshold) | (score, positive) <- rows]
