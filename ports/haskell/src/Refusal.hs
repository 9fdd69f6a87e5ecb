-- | The refusals that many operations share.
module Refusal (Checked, refuse, require, requireNatural, requireData, paired) where

import Control.Monad (unless)

-- | A result, or the reason why there is none.
type Checked = Either String

refuse :: String -> Checked a
refuse = Left

require :: Bool -> String -> Checked ()
require holds = unless holds . refuse

requireNatural :: String -> Int -> Checked ()
requireNatural name n = require (n >= 0) (name ++ " is negative")

requireData :: [a] -> Checked ()
requireData items = require (not (null items)) "there is no data"

-- | 'zip' alone would cut the longer list short.
paired :: [a] -> [b] -> Checked [(a, b)]
paired xs ys = do
  require (length xs == length ys) "paired lists have different lengths"
  requireData xs
  pure (zip xs ys)
