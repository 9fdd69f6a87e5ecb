{-# LANGUAGE OverloadedStrings #-}

-- | Fields that several operations read, with the refusals that go with them.
module Operations.Fields (natural, pairsOf, examplesOf) where

import Data.Aeson
import qualified Data.Aeson.Key as Key
import Data.Aeson.Types (Parser)
import Protocol
import Refusal
import Table

natural :: Object -> Key -> Parser Int
natural input key = do
  n <- input .: key
  n <$ checked (requireNatural (Key.toString key) n)

pairsOf :: (FromJSON a, FromJSON b) => Object -> Key -> Key -> Parser [(a, b)]
pairsOf input first second = checked =<< paired <$> input .: first <*> input .: second

examplesOf :: FromJSON target => Object -> [Row] -> Parser [(Row, target)]
examplesOf input queries =
  checked =<< examples <$> input .: "features" <*> input .: "targets" <*> pure queries
