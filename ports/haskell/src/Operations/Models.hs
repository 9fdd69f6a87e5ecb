{-# LANGUAGE OverloadedStrings, RankNTypes #-}

-- | Reads the description of a model, such as {"kind": "tree", "max_depth": 2}.
module Operations.Models (Task (..), withTask, classifying, learnerAndMetrics, settingsOf) where

import Boosting (Settings (Settings))
import Data.Aeson
import Data.Aeson.Types (Parser)
import qualified Data.Vector as V
import qualified Dummy
import Label
import Learner (Guess, Learner)
import qualified Learner
import Metric (Metrics)
import qualified Metric
import Operations.Fields
import Protocol
import Table

-- | The models and metrics of classification, or those of regression.
data Task target guess = Task
  { learnerOf :: Object -> Parser (Learner target guess),
    knownMetrics :: Metrics (target, guess)
  }

-- | Reads the table, and chooses the task by whether there is a positive label.
withTask ::
  Object ->
  (forall target guess. ToJSON guess => Task target guess -> V.Vector (Row, target) -> Parser a) ->
  Parser a
withTask input run = do
  positive <- input .: "positive"
  case positive of
    Just label -> run (classifying label) . V.fromList =<< examplesOf input []
    Nothing -> run regressing . V.fromList =<< examplesOf input []

classifying :: Label -> Task Label Guess
classifying positive = Task (modelOf byKind) (Metric.ofGuesses positive)
  where
    byKind "tree" model = Learner.tree positive <$> model .: "max_depth"
    byKind "logistic" model = Learner.logistic positive <$> model .:? "c" .!= 1
    byKind "boosting" model = Learner.boosting positive <$> settingsOf model
    byKind "dummy" model =
      Learner.dummy positive
        <$> (checked =<< Dummy.ofLabels <$> model .: "strategy" <*> model .:? "seed" .!= 0)
    byKind kind _ = fail ("unknown classifier " ++ kind)

regressing :: Task Double Double
regressing = Task (modelOf byKind) Metric.ofNumbers
  where
    byKind "linear" _ = pure Learner.linear
    byKind "dummy" model = Learner.blind <$> (checked . Dummy.ofNumbers =<< model .: "strategy")
    byKind kind _ = fail ("unknown regressor " ++ kind)

modelOf :: (String -> Object -> Parser (Learner t g)) -> Object -> Parser (Learner t g)
modelOf byKind model = do
  kind <- model .: "kind"
  standardize <- model .:? "standardize" .!= False
  (if standardize then Learner.standardized else id) <$> byKind kind model

learnerAndMetrics :: Task t g -> Object -> Parser (Learner t g, Metrics (t, g))
learnerAndMetrics task input = do
  learner <- learnerOf task =<< input .: "model"
  metrics <- checked . Metric.choose (knownMetrics task) =<< input .: "metrics"
  pure (learner, metrics)

settingsOf :: Object -> Parser Settings
settingsOf fields =
  Settings
    <$> fields .:? "rounds" .!= 100
    <*> fields .:? "learning_rate" .!= 0.1
    <*> fields .:? "max_leaves" .!= 31
    <*> fields .:? "min_leaf_rows" .!= 20
    <*> fields .:? "max_bins" .!= 255
