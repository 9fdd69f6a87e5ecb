-- | Every kind of model in one shape, so that the same code can validate them all.
module Learner
  (Learner, Guess (..), tree, linear, logistic, boosting, dummy, blind, standardized)
where

import qualified Boosting
import Data.Aeson (ToJSON (..))
import Data.Bifunctor (first, second)
import Dummy (Strategy)
import Label
import qualified Linear
import qualified Logistic
import Refusal
import qualified Scaler
import Table
import qualified Tree

-- | Fits on the training rows, then makes a guess for each query.
type Learner target guess = [(Row, target)] -> [Row] -> Checked [guess]

-- | A classifier's guess. The higher its ranking, the likelier the row is positive.
data Guess = Guess {label :: Label, ranking :: Double}

instance ToJSON Guess where
  toJSON = toJSON . label

linear :: Learner Double Double
linear rows queries = (\model -> map (Linear.predict model) queries) <$> Linear.fit rows

tree :: Label -> Maybe Int -> Learner Label Guess
tree positive maxDepth rows queries =
  (\model -> map (certain positive . Tree.predict model) queries) <$> Tree.fit maxDepth rows

logistic :: Label -> Double -> Learner Label Guess
logistic positive c = byProbability positive (fmap Logistic.probability . Logistic.fit c)

boosting :: Label -> Boosting.Settings -> Learner Label Guess
boosting positive settings =
  byProbability positive (fmap Boosting.probability . Boosting.fit settings)

dummy :: Label -> Strategy Label -> Learner Label Guess
dummy positive strategy = blind (\targets -> map (certain positive) . strategy targets)

-- | A learner that never looks at the features.
blind :: ([target] -> Int -> [guess]) -> Learner target guess
blind strategy rows queries = pure (strategy (map snd rows) (length queries))

-- | The scaler sees the training rows alone.
standardized :: Learner target guess -> Learner target guess
standardized learner rows queries = learner (map (first scale) rows) (map scale queries)
  where
    scale = Scaler.apply (Scaler.fit (map fst rows))

certain :: Label -> Label -> Guess
certain positive predicted = Guess predicted (if predicted == positive then 1 else 0)

byProbability :: Label -> ([(Row, Bool)] -> Checked (Row -> Double)) -> Learner Label Guess
byProbability positive fit rows queries = do
  probability <- fit (map (second (== positive)) rows)
  pure [Guess (if p >= 0.5 then positive else negative) p | p <- map probability queries]
  where
    negative = head (filter (/= positive) (map snd rows)) -- a fit on one class has refused
