# Written by `conformance generate`. Do not edit.
format: 1
profile: "core"
cases:
- id: "kfold/unshuffled"
  op: "kfold"
  why: "A null seed leaves the order alone; blocks are consecutive."
  input: {"count": 4, "splits": 2, "seed": null}
  expected: {"folds": [{"train": [2, 3], "test": [0, 1]}, {"train": [0, 1], "test": [2, 3]}]}
- id: "kfold/seven-in-three"
  op: "kfold"
  why: "The first block gets the remainder: 3, 2, 2."
  input: {"count": 7, "splits": 3, "seed": null}
  expected: {
    "folds": [
      {"train": [3, 4, 5, 6], "test": [0, 1, 2]},
      {"train": [0, 1, 2, 5, 6], "test": [3, 4]},
      {"train": [0, 1, 2, 3, 4], "test": [5, 6]}]}
- id: "kfold/remainder-of-two"
  op: "kfold"
  why: "Each of the first blocks gets one more: 3, 3, 2."
  input: {"count": 8, "splits": 3, "seed": null}
  expected: {
    "folds": [
      {"train": [3, 4, 5, 6, 7], "test": [0, 1, 2]},
      {"train": [0, 1, 2, 6, 7], "test": [3, 4, 5]},
      {"train": [0, 1, 2, 3, 4, 5], "test": [6, 7]}]}
- id: "kfold/published"
  op: "kfold"
  why: "The second fold trains on 4, 8, 3, 5, 2, 1, 7, 0, unsorted."
  input: {"count": 10, "splits": 5, "seed": 0}
  expected: {
    "folds": [
      {"train": [9, 6, 3, 5, 2, 1, 7, 0], "test": [4, 8]},
      {"train": [4, 8, 3, 5, 2, 1, 7, 0], "test": [9, 6]},
      {"train": [4, 8, 9, 6, 2, 1, 7, 0], "test": [3, 5]},
      {"train": [4, 8, 9, 6, 3, 5, 7, 0], "test": [2, 1]},
      {"train": [4, 8, 9, 6, 3, 5, 2, 1], "test": [7, 0]}]}
- id: "kfold/eighteen-in-five"
  op: "kfold"
  why: "The book's sizes: 4, 4, 4, 3, 3."
  input: {"count": 18, "splits": 5, "seed": 0}
  expected: {
    "folds": [
      {"train": [10, 5, 7, 8, 14, 12, 17, 13, 9, 16, 2, 3, 11, 6], "test": [0, 1, 4, 15]},
      {"train": [0, 1, 4, 15, 14, 12, 17, 13, 9, 16, 2, 3, 11, 6], "test": [10, 5, 7, 8]},
      {"train": [0, 1, 4, 15, 10, 5, 7, 8, 9, 16, 2, 3, 11, 6], "test": [14, 12, 17, 13]},
      {"train": [0, 1, 4, 15, 10, 5, 7, 8, 14, 12, 17, 13, 3, 11, 6], "test": [9, 16, 2]},
      {"train": [0, 1, 4, 15, 10, 5, 7, 8, 14, 12, 17, 13, 9, 16, 2], "test": [3, 11, 6]}]}
- id: "kfold/other-seed"
  op: "kfold"
  why: "The seed is used."
  input: {"count": 9, "splits": 2, "seed": 42}
  expected: {
    "folds": [
      {"train": [2, 6, 0, 8], "test": [4, 1, 5, 3, 7]},
      {"train": [4, 1, 5, 3, 7], "test": [2, 6, 0, 8]}]}
- id: "kfold/wide-seed"
  op: "kfold"
  why: "A seed is not cut to 32 bits."
  input: {"count": 6, "splits": 2, "seed": 1099511627777}
  expected: {
    "folds": [{"train": [0, 5, 3], "test": [2, 4, 1]}, {"train": [2, 4, 1], "test": [0, 5, 3]}]}
- id: "kfold/negative-seed"
  op: "kfold"
  why: "Only null means unshuffled; -1 is a seed."
  input: {"count": 6, "splits": 2, "seed": -1}
  expected: {
    "folds": [{"train": [4, 0, 5], "test": [3, 1, 2]}, {"train": [3, 1, 2], "test": [4, 0, 5]}]}
- id: "kfold/leave-one-out"
  op: "kfold"
  why: "splits may equal count."
  input: {"count": 3, "splits": 3, "seed": 1}
  expected: {
    "folds": [
      {"train": [2, 0], "test": [1]},
      {"train": [1, 0], "test": [2]},
      {"train": [1, 2], "test": [0]}]}
- id: "kfold/smallest"
  op: "kfold"
  why: "Two rows in two folds."
  input: {"count": 2, "splits": 2, "seed": null}
  expected: {"folds": [{"train": [1], "test": [0]}, {"train": [0], "test": [1]}]}
- id: "kfold/one-split"
  op: "kfold"
  why: "splits must be at least 2."
  input: {"count": 5, "splits": 1, "seed": 0}
  refuses: "5 rows can't be split into 1 folds"
- id: "kfold/no-splits"
  op: "kfold"
  why: "splits must be at least 2."
  input: {"count": 5, "splits": 0, "seed": 0}
  refuses: "5 rows can't be split into 0 folds"
- id: "kfold/more-splits-than-rows"
  op: "kfold"
  why: "splits must be at most count."
  input: {"count": 3, "splits": 4, "seed": 0}
  refuses: "3 rows can't be split into 4 folds"
- id: "kfold/negative-count"
  op: "kfold"
  why: "A count can't be negative."
  input: {"count": -4, "splits": 2, "seed": 0}
  refuses: "-4 rows can't be split into 2 folds"
# End. Checksum 673a3a66.
