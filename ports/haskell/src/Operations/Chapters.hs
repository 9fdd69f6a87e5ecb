{-# LANGUAGE OverloadedStrings #-}

-- | The fields that each operation of the chapters profile reads and answers.
module Operations.Chapters (operations) where

import Arithmetic
import Chapters.Clusters
import Chapters.Components
import qualified Chapters.Forest as Forest
import Chapters.Outliers
import qualified Chapters.Penalised as Penalised
import Chapters.Preparing
import qualified Chapters.Softmax as Softmax
import qualified Chapters.WeightedTree as WeightedTree
import Control.Monad (unless)
import Data.Aeson
import Data.Aeson.Types (Pair, Parser)
import Data.List (transpose)
import Data.Maybe (fromMaybe)
import qualified Data.Set as Set
import Data.Text (Text)
import qualified Data.Vector.Unboxed as U
import qualified Linear
import Operations.Fields
import Protocol
import Refusal
import qualified Scaler
import Table
import qualified Tree

operations :: [(Text, Operation)]
operations =
  [ ("split", splitOp),
    ("impute_mean", imputeMeanOp),
    ("group_median", groupMedianOp),
    ("mode", \input -> only "value" <$> (checked . mode =<< input .: "values")),
    ("dummies", dummiesOp),
    ("scale", scaleOp),
    ("polynomial", polynomialOp),
    ("quantile", \input -> only "value" <$> (quantile <$> valuesOf input <*> input .: "q")),
    ("iqr_outliers", \input -> only "outliers" <$> (iqrOutliers <$> input .: "k" <*> valuesOf input)),
    ("z_outliers", zOutliersOp),
    ("r2", \input -> only "r2" <$> (checked . Penalised.r2 =<< pairsOf input "actual" "predicted")),
    ("weighted_tree", weightedTreeOp),
    ("forest", forestOp),
    ("softmax", \input -> only "probabilities" . Softmax.softmax <$> input .: "scores"),
    ("cross_entropy", crossEntropyOp),
    ("softmax_regression", softmaxRegressionOp),
    ("ridge", penalisedOp Penalised.ridge),
    ("lasso", penalisedOp Penalised.lasso),
    ("eigen", eigenOp),
    ("pca", pcaOp),
    ("kmeans", kmeansOp),
    ("kmeans_restarts", kmeansRestartsOp)
  ]

only :: ToJSON value => Key -> value -> [Pair]
only key value = [key .= value]

valuesOf :: FromJSON value => Object -> Parser [value]
valuesOf input = do
  values <- input .: "values"
  values <$ checked (requireData values)

-- | A table with rows, of the same width as some others.
tableOf :: FromJSON cell => Object -> Key -> [[cell]] -> Parser [[cell]]
tableOf input key others = do
  rows <- input .: key
  checked (requireData rows)
  rows <$ checked (requireTable [U.replicate (length row) 0 | row <- rows ++ others])

splitOp :: Operation
splitOp input = do
  (train, test) <- split <$> natural input "count" <*> input .: "ratio" <*> input .: "seed"
  pure ["train" .= train, "test" .= test]

imputeMeanOp :: Operation
imputeMeanOp input = do
  queries <- input .: "queries"
  means <- checked . presentMeans =<< tableOf input "features" queries
  pure ["means" .= means, "values" .= map (zipWith fromMaybe means) queries]

groupMedianOp :: Operation
groupMedianOp input = do
  (overall, fill) <- checked . groupMedians =<< pairsOf input "values" "groups"
  queries <- input .: "queries"
  pure ["overall" .= overall, "fills" .= map fill (queries :: [[Text]])]

dummiesOp :: Operation
dummiesOp input = do
  (kept, queries) <- (,) . categories <$> valuesOf input <*> input .: "queries"
  pure ["categories" .= kept, "values" .= [map (fromEnum . (== query)) kept | query <- queries]]

scaleOp :: Operation
scaleOp input = do
  queries <- input .: "queries"
  scaler <- exactScaler . map U.fromList <$> tableOf input "features" queries
  pure
    [ "means" .= Scaler.means scaler,
      "scales" .= Scaler.scales scaler,
      "values" .= map (Scaler.apply scaler . U.fromList) queries
    ]

polynomialOp :: Operation
polynomialOp input = do
  names <- input .: "names"
  features <- tableOf input "features" [0 <$ names]
  pure ["names" .= withProductNames names, "values" .= map withProducts features]

zOutliersOp :: Operation
zOutliersOp input = do
  features <- map U.fromList <$> tableOf input "features" []
  checked (require (length features >= 2) "there are fewer than 2 rows")
  only "kept" . (`zKept` features) <$> input .: "threshold"

weightedTreeOp :: Operation
weightedTreeOp input = do
  (queries, maxDepth) <- (,) <$> input .: "queries" <*> input .: "max_depth"
  (features, targets) <- unzip <$> examplesOf input queries
  checked (mapM_ (requireNatural "max_depth") maxDepth)
  weights <- checked . (`WeightedTree.weightsFor` targets) =<< input .: "class_weight"
  let model = WeightedTree.grow maxDepth (zip features (zip targets weights))
  pure ["weights" .= weights, "model" .= model, "predictions" .= map (Tree.predict model) queries]

forestOp :: Operation
forestOp input = do
  queries <- input .: "queries"
  rows <- examplesOf input queries
  fit <- Forest.fit <$> input .: "trees" <*> input .: "max_features" <*> input .: "max_depth"
  members <- checked . (`fit` rows) =<< input .: "seed"
  pure
    [ "trees" .= members,
      "importances" .= Forest.overallImportances (columnNumbers (map fst rows)) members,
      "predictions" .= map (Forest.predict members) queries
    ]

crossEntropyOp :: Operation
crossEntropyOp input = do
  (table, targets) <- (,) <$> input .: "probabilities" <*> input .: "targets"
  checked . unless (null table && null targets) $ do
    rows <- examples table targets []
    require (and [0 <= k && k < U.length row | (row, k) <- rows]) "a target is no column's number"
  pure ["loss" .= Softmax.crossEntropy (zip (map U.toList table) targets)]

softmaxRegressionOp :: Operation
softmaxRegressionOp input = do
  (queries, rate, epochs) <- (,,) <$> input .: "queries" <*> input .: "rate" <*> input .: "epochs"
  rows <- examplesOf input queries
  let classes = Set.fromList (map snd rows) :: Set.Set Text
      numbered = [(U.toList row, Set.findIndex target classes) | (row, target) <- rows]
      (model, losses) = Softmax.fit rate epochs (Set.size classes) numbered
  pure
    [ "classes" .= classes,
      "weights" .= transpose (Softmax.weightsByClass model),
      "bias" .= Softmax.bias model,
      "losses" .= losses,
      "predictions" .= map (Softmax.predict (Set.toAscList classes) model . U.toList) queries
    ]

penalisedOp :: Penalised.Method -> Operation
penalisedOp method input = do
  queries <- input .: "queries"
  model <- checked =<< Penalised.fit method <$> input .: "alpha" <*> examplesOf input queries
  pure ["model" .= model, "predictions" .= map (Linear.predict model) queries]

eigenOp :: Operation
eigenOp input = do
  matrix <- tableOf input "matrix" []
  checked (require (matrix == transpose matrix) "the matrix is not square and symmetric")
  let found = eigen matrix
  pure ["values" .= eigenvalues found, "vectors" .= eigenvectors found, "sweeps" .= sweeps found]

pcaOp :: Operation
pcaOp input = do
  (queries, wanted) <- (,) <$> input .: "queries" <*> input .: "components"
  columns <- transpose <$> tableOf input "features" queries
  checked (require (length (head columns) >= 2) "there are fewer than 2 rows")
  checked (require (1 <= wanted && wanted <= length columns) "components is not in 1 to width")
  let (means, found) = (map mean columns, eigen (covariances columns))
      components = map signed (take wanted (eigenvectors found))
      variances = take wanted (eigenvalues found)
  pure
    [ "means" .= means,
      "components" .= components,
      "variances" .= variances,
      "ratios" .= map (/ total (eigenvalues found)) variances,
      "sweeps" .= sweeps found,
      "values" .= [map (dot (zipWith (-) query means)) components | query <- queries]
    ]

kmeansOp :: Operation
kmeansOp input = do
  (most, starts) <- (,) <$> input .: "max_iterations" <*> tableOf input "centers" []
  points <- tableOf input "points" starts
  pure (clusterFields (kmeans most points starts))

kmeansRestartsOp :: Operation
kmeansRestartsOp input = do
  (k, seed, restarts) <- (,,) <$> input .: "k" <*> input .: "seed" <*> input .: "restarts"
  points <- tableOf input "points" []
  checked (require (k <= length points && restarts >= 1) "k is above n, or there is no restart")
  pure (clusterFields (bestOfRestarts k seed restarts points))

clusterFields :: Clusters -> [Pair]
clusterFields found =
  [ "labels" .= labels found,
    "centers" .= centers found,
    "sse" .= sse found,
    "iterations" .= iterations found
  ]
