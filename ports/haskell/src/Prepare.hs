{-# LANGUAGE OverloadedStrings #-}

-- | From the CSV text of each dataset to its features and targets.
module Prepare (survived, cinema) where

import Arithmetic
import Control.Monad ((<=<))
import Data.Aeson (eitherDecodeStrict)
import Data.List (transpose)
import Data.Maybe (catMaybes, fromMaybe)
import Data.Text (Text)
import qualified Data.Text as Text
import Data.Text.Encoding (encodeUtf8)
import qualified Data.Vector.Unboxed as U
import Label
import Refusal
import Table

survived :: Text -> Checked [(Row, Label)]
survived csv = do
  column <- columns csv
  classes <- traverse number =<< column "Pclass"
  ages <- filled =<< column "Age"
  males <- map (\sex -> if sex == "male" then 1 else 0) <$> column "Sex"
  zip (rowsOf [classes, ages, males]) . map Name <$> column "Survived"

cinema :: Text -> Checked [(Row, Double)]
cinema csv = do
  column <- columns csv
  features <- traverse (filled <=< column) ["SNS1", "SNS2", "actor", "original"]
  zip (rowsOf features) <$> (traverse number =<< column "sales")

-- | A way to look up a column's cells by its name.
columns :: Text -> Checked (Text -> Checked [Text])
columns csv = case map (Text.splitOn ",") (Text.lines csv) of
  header : body@(_ : _) -> do
    require (all ((== length header) . length) body) "the rows have different widths"
    let named = zip header (transpose body)
    pure (\name -> maybe (refuse ("there is no column " ++ show name)) pure (lookup name named))
  _ -> refuse "the table has no rows"

number :: Text -> Checked Double
number = eitherDecodeStrict . encodeUtf8

-- | A column of numbers, with the mean of the others in each blank cell.
filled :: [Text] -> Checked [Double]
filled cells = do
  values <- traverse (\cell -> if Text.null cell then pure Nothing else Just <$> number cell) cells
  let known = catMaybes values
  requireData known
  pure (map (fromMaybe (mean known)) values)

rowsOf :: [[Double]] -> [Row]
rowsOf = map U.fromList . transpose
