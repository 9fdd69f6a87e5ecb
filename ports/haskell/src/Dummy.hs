-- | Baselines that predict from the targets alone.
module Dummy (Strategy, ofLabels, ofNumbers) where

import Arithmetic
import qualified Data.Vector as V
import Label
import Random
import Refusal

-- | From the training targets to any number of predictions.
type Strategy target = [target] -> Int -> [target]

ofLabels :: String -> Int -> Checked (Strategy Label)
ofLabels "most_frequent" _ = pure (\targets n -> replicate n (mostFrequent targets))
ofLabels "stratified" seed = pure (\targets n -> seeded seed (draw n (V.fromList targets)))
ofLabels name _ = refuse ("unknown strategy for labels: " ++ name)

ofNumbers :: String -> Checked (Strategy Double)
ofNumbers "mean" = pure (\targets n -> replicate n (mean targets))
ofNumbers name = refuse ("unknown strategy for numbers: " ++ name)
