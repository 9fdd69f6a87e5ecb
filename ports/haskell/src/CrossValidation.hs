-- | Fits a model on each fold's training rows and scores it on the test rows.
module CrossValidation (Learner, Scores, treeLearner, linearLearner, crossValidate) where

import qualified Classification
import Data.Map.Strict (Map)
import qualified Data.Map.Strict as Map
import qualified Data.Vector as V
import Folds
import Label
import qualified Linear
import Refusal
import qualified Regression
import Table
import qualified Tree

-- | How to fit a model, and the metrics that can score it.
data Learner target = Learner
  { fit :: [(Row, target)] -> Checked (Row -> target),
    metrics :: [(String, [(target, target)] -> Double)]
  }

-- | For each metric, its value on each fold.
type Scores = Map String [Double]

treeLearner :: Maybe Int -> Label -> Learner Label
treeLearner maxDepth = Learner (fmap Tree.predict . Tree.fit maxDepth) . Classification.metrics

linearLearner :: Learner Double
linearLearner = Learner (fmap Linear.predict . Linear.fit) Regression.metrics

crossValidate :: Learner target -> [String] -> [Fold] -> [(Row, target)] -> Checked Scores
crossValidate learner names folds rows = do
  requireData folds
  scorers <- traverse metric names
  outcomes <- traverse run folds
  pure (Map.fromList (zip names [map score outcomes | score <- scorers]))
  where
    table = V.fromList rows
    metric name = maybe (refuse ("unknown metric " ++ name)) pure (lookup name (metrics learner))
    run fold = do
      (training, testing) <- sides table fold
      predict <- fit learner training
      pure [(actual, predict features) | (features, actual) <- testing]
