-- | Splits that keep each class's share of the rows.
module Stratified (stratifiedHoldout, stratifiedKfold) where

import Data.Containers.ListUtils (nubOrd)
import qualified Data.IntMap.Strict as IntMap
import qualified Data.IntSet as IntSet
import Data.List (sort, sortOn)
import qualified Data.Map.Strict as Map
import Data.Ord (Down (..))
import qualified Data.Vector as V
import Folds
import Label
import Refusal

-- | The rows of each label. Both the classes and their rows come as they do in the order.
classes :: [Label] -> [Int] -> [[Int]]
classes labels order = [reverse (rowsOf Map.! label) | label <- nubOrd inOrder]
  where
    inOrder = map (V.fromList labels V.!) order
    rowsOf = Map.fromListWith (++) (zip inOrder (map pure order))

stratifiedHoldout :: [Label] -> Int -> Int -> Checked Fold
stratifiedHoldout labels testCount seed = do
  require (1 <= testCount && testCount < n) "test_count must be from 1 to the number of rows - 1"
  pure (testing (`IntSet.member` tested) order)
  where
    n = length labels
    order = ordered n (Just seed)
    share rows = (length rows * testCount) `divMod` n
    byRemainder = sortOn (Down . snd . share) (classes labels order)
    quotas = map (fst . share) byRemainder
    extras = replicate (testCount - sum quotas) 1 ++ repeat 0
    tested = IntSet.fromList (concat (zipWith take (zipWith (+) quotas extras) byRemainder))

stratifiedKfold :: [Label] -> Int -> Maybe Int -> Checked [Fold]
stratifiedKfold labels splits seed = do
  require (2 <= splits && splits <= length labels) "splits must be from 2 to the number of rows"
  pure [testing ((== i) . (foldOf IntMap.!)) order | i <- [0 .. splits - 1]]
  where
    order = ordered (length labels) seed
    byClass = classes labels order
    deal dealt rows = zip rows (sort [i `mod` splits | i <- take (length rows) [dealt ..]])
    foldOf = IntMap.fromList (concat (zipWith deal (scanl (+) 0 (map length byClass)) byClass))
