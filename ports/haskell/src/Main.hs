-- | Answers each line of standard input as soon as it is read.
module Main (main) where

import Control.Monad (unless)
import Data.Aeson (eitherDecodeStrict, encode)
import qualified Data.ByteString.Char8 as Bytes
import qualified Data.ByteString.Lazy.Char8 as Lazy
import qualified Operations.Chapters as Chapters
import qualified Operations.Core as Core
import qualified Operations.Imbalance as Imbalance
import qualified Operations.Selection as Selection
import Protocol (answer)
import System.Exit (die)
import System.IO (hFlush, isEOF, stdout)

-- Bytes, not String: under LANG=C, putStrLn dies on the report's Japanese.
main :: IO ()
main = do
  finished <- isEOF
  unless finished $ do
    request <- either die pure . eitherDecodeStrict =<< Bytes.getLine
    Lazy.putStrLn (encode (answer operations request))
    hFlush stdout -- a pipe is block-buffered, and a crash would lose the earlier answers
    main
  where
    operations =
      Core.operations ++ Selection.operations ++ Imbalance.operations ++ Chapters.operations
