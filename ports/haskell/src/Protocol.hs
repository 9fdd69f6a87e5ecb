{-# LANGUAGE OverloadedStrings #-}

-- | From a request to its answer. Nothing here knows what an operation computes.
module Protocol (Operation, answer, checked) where

import Data.Aeson
import Data.Aeson.Types (Pair, Parser, parseEither)
import Data.Text (Text)
import Refusal (Checked)

-- | Reads the fields of an input and gives those of the output. It refuses by failing.
type Operation = Object -> Parser [Pair]

data Request = Request Text Text Object

instance FromJSON Request where
  parseJSON = withObject "request" $ \o -> Request <$> o .: "id" <*> o .: "op" <*> o .: "input"

answer :: [(Text, Operation)] -> Request -> Value
answer operations (Request caseId name input) = object ["id" .= caseId, outcome]
  where
    outcome = case lookup name operations of
      Nothing -> "unsupported" .= True
      Just operation -> either ("error" .=) (("output" .=) . object) (parseEither operation input)

-- | Makes a computation's refusal the operation's.
checked :: Checked a -> Parser a
checked = either fail pure
