# Cases that this port is known to fail, and how. `conformance check --update-known` writes them.
# Add `reason: "..."` to an entry to say why. Updates keep reasons, but not comments.
format: 2
failures:
- fails: "unsupported"
  reason: "Only rounding tells a linear model from a standardised one, and it varies with the BLAS."
  cases: ["select/loss-maximised-or-near-candidates-tied"]
- fails: "unsupported"
  reason: "The classes are separable, and where scikit-learn stops varies with the BLAS."
  cases: ["logistic/separable", "logistic/step-limit"]
- fails: "unsupported"
  reason: "The features are of very unlike scales, and what LinearRegression gives the small ones varies with the BLAS."
  cases: [
    "linear/found-30d6", "linear/found-f6d3",
    "linear/kahan-sum-at-products-or-textbook-kahan-sum-at-products-with-intercept-last-and-fused-multiply-add-at-normal",
    "linear/neumaier-sum-at-normal-or-exact-sum-at-normal",
    "linear/neumaier-sum-at-products-or-exact-sum-at-products-with-back-substitution-sums-first-and-intercept-last",
    "linear/pairwise-sum-at-products-with-print-15-digits-and-intercept-last"]
- fails: "unsupported"
  reason: "cross_val_predict gives labels or rankings, not both."
  cases: [
    "pooled/auc-of-numbers", "pooled/auc-of-one-class", "pooled/boosting",
    "pooled/dummy-most-frequent", "pooled/dummy-seed", "pooled/dummy-stratified",
    "pooled/logistic", "pooled/logistic-c", "pooled/logistic-standardized",
    "pooled/logistic-without-positive", "pooled/mean-of-labels", "pooled/negative-label",
    "pooled/probability-of-a-half", "pooled/trains-on-one-class", "pooled/tree-auc"]
- fails: "unsupported"
  reason: "scikit-learn finds the Hessian ill-conditioned, and its fallback varies with the BLAS."
  cases: [
    "logistic/halves-again", "logistic/neumaier-sum-at-newton-or-exact-sum-at-newton",
    "logistic/twin-features", "logistic/unscaled"]
- fails: "unsupported"
  reason: "scikit-learn has no solver of its own."
  cases: ["solve/* (37 cases)"]
  except: ["solve/term-by-term", "solve/unscaled-rows"]
- fails: "unsupported"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  cases: [
    "bootstrap/* (20 cases)", "cross_validate/dummy-seed", "cross_validate/dummy-stratified",
    "dummy/none", "dummy/power-of-two", "dummy/stratified", "evaluate/cinema", "evaluate/survived",
    "holdout/one-to-train", "holdout/other-seed", "holdout/seed-zero", "kfold/cinema",
    "kfold/eighteen-in-five", "kfold/leave-one-out", "kfold/negative-seed", "kfold/other-seed",
    "kfold/published", "kfold/survived", "kfold/wide-seed", "nested/five-by-five", "nested/loss",
    "nested/other-seed", "nested/own-choices", "nested/thousand-rows",
    "paired_bootstrap/* (9 cases)", "random_doubles/* (6 cases)", "random_ints/* (14 cases)",
    "report/* (4 cases)", "shuffle/* (8 cases)", "stratified_holdout/* (13 cases)",
    "stratified_kfold/empty", "stratified_kfold/integers", "stratified_kfold/leave-one-out",
    "stratified_kfold/more-splits-than-rows", "stratified_kfold/one-split",
    "stratified_kfold/shuffled", "stratified_kfold/shuffled-classes",
    "stratified_kfold/shuffled-words", "study/* (17 cases)"]
- fails: "unsupported"
  reason: "scikit-learn's boosted trees are not public, and their gradients are float32."
  cases: ["boosting/* (33 cases)"]
  except: ["boosting/gradient-on-a-tie"]
- fails: "not_refused"
  reason: "LinearRegression answers a singular system with its least solution."
  cases: [
    "cross_validate/singular-fold", "linear/constant-feature", "linear/twin-features",
    "pooled/singular-fold"]
- fails: "not_refused"
  reason: "LinearRegression has no absolute limit on a pivot."
  cases: ["linear/tiny-feature"]
- fails: "not_refused"
  reason: "scikit-learn sees only the rows that a fold uses."
  cases: ["cross_validate/unused-ragged-row"]
- fails: "refused"
  reason: "scikit-learn refuses labels of mixed types, or turns them into text."
  cases: ["classification/strict-labels"]
- fails: "refused"
  reason: "scikit-learn's trees cast features to float32."
  cases: ["tree/sum-overflows", "tree/sum-overflows-downward"]
- {id: "classification/strict-positive",
   reason: "scikit-learn refuses labels of mixed types, or turns them into text.", fails: "differ",
   wrong: 7,
   values: {"accuracy": 1.0, "f1": 1.0, "fn": 0, "precision": 1.0, "recall": 1.0, "tn": 0, "tp": 2}}
- id: "cross_validate/probability-of-a-half"
  reason: "scikit-learn calls a probability of 0.5 negative."
  fails: "differ"
  wrong: 9
  values: {
    "mean.f1": 0.0,
    "mean.precision": 0.0,
    "mean.recall": 0.0,
    "scores.f1[0]": 0.0,
    "scores.f1[1]": 0.0,
    "scores.precision[0]": 0.0,
    "scores.precision[1]": 0.0,
    "scores.recall[0]": 0.0,
    "scores.recall[1]": 0.0}
- {id: "cross_validate/standardized-tree",
   reason: "scikit-learn's trees cast features to float32.", fails: "differ", wrong: 2,
   values: {"mean.accuracy": 1.0, "scores.accuracy[0]": 1.0}}
- {id: "cross_validate/tied-leaves",
   reason: "Of equally frequent labels, scikit-learn takes the smallest.", fails: "differ",
   wrong: 2, values: {"mean.accuracy": 0.3333333333333333, "scores.accuracy[0]": 0.5}}
- {id: "cross_validate/train-order-votes",
   reason: "Of equally frequent labels, scikit-learn takes the smallest.", fails: "differ",
   wrong: 2, values: {"mean.accuracy": 1.0, "scores.accuracy[0]": 1.0}}
- {id: "dummy/tie", reason: "Of equally frequent labels, scikit-learn takes the smallest.",
   fails: "differ", wrong: 1, values: {"predictions[0]": "a"}}
- {id: "dummy/tied-words", reason: "Of equally frequent labels, scikit-learn takes the smallest.",
   fails: "differ", wrong: 1, values: {"predictions[0]": "cat"}}
- id: "logistic/penalty-is-a-factor"
  reason: "The specification stops a little short of the optimum, and scikit-learn reaches it."
  fails: "differ"
  wrong: 4
  values: {
    "model.coefficients[0]": 0.7594827446929551,
    "model.coefficients[1]": 1.0402850710830358,
    "model.coefficients[2]": 0.12827013348072897,
    "model.intercept": -0.230298045494915}
- id: "logistic/stopping-rule"
  reason: "The specification stops a little short of the optimum, and scikit-learn reaches it."
  fails: "differ"
  wrong: 3
  values: {
    "model.coefficients[0]": 0.057506429430290974,
    "probabilities[1]": 0.594094149215716,
    "probabilities[2]": 0.6546846250639328}
- {id: "nested/unshuffled", reason: "Of equally good features, scikit-learn takes a random one.",
   fails: "differ", wrong: 2,
   values: {"inner_means[1][0]": 0.6785714285714286, "inner_means[1][1]": 0.6785714285714286}}
- id: "pooled/train-order-votes"
  reason: "Of equally frequent labels, scikit-learn takes the smallest."
  fails: "differ"
  wrong: 7
  values: {
    "predictions[3]": "い",
    "predictions[4]": "い",
    "predictions[5]": "い",
    "scores.accuracy": 0.5,
    "scores.f1": 0.0,
    "scores.precision": 0.0,
    "scores.recall": 0.0}
- {id: "select/five-folds", reason: "Of equally frequent labels, scikit-learn takes the smallest.",
   fails: "differ", wrong: 2, values: {"means[0]": 0.35, "scores[0][0]": 0.4}}
- {id: "select/one-fold", reason: "Of equally frequent labels, scikit-learn takes the smallest.",
   fails: "differ", wrong: 2, values: {"means[0]": 0.4, "scores[0][0]": 0.4}}
- {id: "select/score-maximised",
   reason: "Of equally frequent labels, scikit-learn takes the smallest.", fails: "differ",
   wrong: 2, values: {"means[0]": 0.2, "scores[0][0]": 0.0}}
- id: "select/thousand-rows"
  reason: "Of equally good features, scikit-learn takes a random one."
  fails: "differ"
  wrong: 3
  values: {
    "means[3]": 0.8083002837585225,
    "scores[3][0]": 0.7938931297709924,
    "scores[3][1]": 0.8142857142857143}
- {id: "tree/above-a-large-threshold",
   reason: "scikit-learn's trees cast features to float32, and have other rules for ties.",
   fails: "differ", wrong: 1, values: {"predictions[0]": "a"}}
- id: "tree/adjacent-doubles"
  reason: "scikit-learn's trees cast features to float32."
  fails: "differ"
  wrong: 7
  values: {
    "model.feature": "(absent)",
    "model.impurity": "(absent)",
    "model.label": "a",
    "model.left": "(absent)",
    "model.right": "(absent)",
    "model.threshold": "(absent)",
    "predictions[1]": "a"}
- id: "tree/adjacent-doubles-no-depth-limit"
  reason: "scikit-learn's trees cast features to float32."
  fails: "differ"
  wrong: 6
  values: {
    "model.feature": "(absent)",
    "model.impurity": "(absent)",
    "model.label": "a",
    "model.left": "(absent)",
    "model.right": "(absent)",
    "model.threshold": "(absent)"}
- {id: "tree/children-keep-row-order",
   reason: "Of equally frequent labels, scikit-learn takes the smallest.", fails: "differ",
   wrong: 1, values: {"model.left.label": "a"}}
- {id: "tree/first-boundary",
   reason: "Of equally frequent labels, scikit-learn takes the smallest.", fails: "differ",
   wrong: 1, values: {"model.right.label": "a"}}
- {id: "tree/first-feature", reason: "Of equally good features, scikit-learn takes a random one.",
   fails: "differ", wrong: 2, values: {"model.feature": 1, "model.threshold": 0.5}}
- {id: "tree/found-25d7",
   reason: "scikit-learn's trees cast features to float32, and have other rules for ties.",
   fails: "differ", wrong: 1, values: {"model.right.right.label": "ぬ"}}
- id: "tree/found-5a77"
  reason: "scikit-learn's trees cast features to float32, and have other rules for ties."
  fails: "differ"
  wrong: 8
  values: {
    "model.left.right.left.feature": 1,
    "model.left.right.left.threshold": 84.5,
    "model.right.right.right.left.left.left.feature": 2,
    "model.right.right.right.left.left.left.left.label": "d",
    "model.right.right.right.left.left.left.right.label": "a",
    "model.right.right.right.left.left.left.threshold": 72.0,
    "model.right.right.right.left.right.feature": 2,
    "model.right.right.right.left.right.threshold": 42.0}
- id: "tree/found-6760"
  reason: "scikit-learn's trees cast features to float32, and have other rules for ties."
  fails: "differ"
  wrong: 2
  values: {
    "model.right.right.right.right.right.left.right.left.label": "は",
    "model.right.right.right.right.right.right.right.left.label": "へ"}
- id: "tree/found-dc0e"
  reason: "scikit-learn's trees cast features to float32, and have other rules for ties."
  fails: "differ"
  wrong: 18
  values: {
    "model.left.right.feature": 1,
    "model.left.right.left.feature": "(absent)",
    "model.left.right.left.impurity": "(absent)",
    "model.left.right.left.label": "2",
    "model.left.right.left.left": "(absent)",
    "model.left.right.left.right": "(absent)",
    "model.left.right.left.threshold": "(absent)",
    "model.left.right.right.feature": 0,
    "model.left.right.right.impurity": 0.0,
    "model.left.right.right.label": "(absent)",
    "model.left.right.right.left.label": "3",
    "model.left.right.right.right.label": "0"}
  digest: "cbb85c86af574a18"
- {id: "tree/found-e97f",
   reason: "scikit-learn's trees cast features to float32, and have other rules for ties.",
   fails: "differ", wrong: 1, values: {"model.threshold": 71.36000061035156}}
- {id: "tree/four-words", reason: "Of equally frequent labels, scikit-learn takes the smallest.",
   fails: "differ", wrong: 1, values: {"model.left.left.right.label": "bird"}}
- {id: "tree/fused-multiply-add-at-impurity",
   reason: "scikit-learn's trees cast features to float32, and have other rules for ties.",
   fails: "differ", wrong: 1, values: {"model.right.right.label": "a"}}
- id: "tree/fused-multiply-add-at-impurity-with-print-14-digits"
  reason: "scikit-learn's trees cast features to float32, and have other rules for ties."
  fails: "differ"
  wrong: 30
  values: {
    "model.left.left.left.left.left.right.right.feature": 2,
    "model.left.left.left.left.left.right.right.left.label": "は",
    "model.left.left.left.left.left.right.right.right.label": "へ",
    "model.left.left.left.left.left.right.right.threshold": 29.5,
    "model.left.left.left.right.feature": 2,
    "model.left.left.left.right.threshold": 53.5,
    "model.right.left.right.left.feature": 2,
    "model.right.left.right.left.left.feature": "(absent)",
    "model.right.left.right.left.left.impurity": "(absent)",
    "model.right.left.right.left.left.label": "を",
    "model.right.left.right.left.left.left": "(absent)",
    "model.right.left.right.left.left.right": "(absent)"}
  digest: "a8140f5ff75f9868"
- {id: "tree/halves-the-sum", reason: "scikit-learn's trees cast features to float32.",
   fails: "differ", wrong: 1, values: {"model.threshold": 0.3999999947845936}}
- {id: "tree/just-above-threshold", reason: "scikit-learn's trees cast features to float32.",
   fails: "differ", wrong: 1, values: {"predictions[0]": "a"}}
- {id: "tree/kahan-sum-at-gini-or-neumaier-sum-at-gini",
   reason: "scikit-learn's trees cast features to float32, and have other rules for ties.",
   fails: "differ", wrong: 1, values: {"model.threshold": 0.45000000298023224}}
- id: "tree/kahan-sum-at-gini-or-neumaier-sum-at-gini-with-print-15-digits"
  reason: "scikit-learn's trees cast features to float32, and have other rules for ties."
  fails: "differ"
  wrong: 5
  values: {
    "model.feature": 1,
    "model.right.feature": 1,
    "model.right.threshold": -0.33978812396526337,
    "model.threshold": -0.8736700713634491,
    "predictions[0]": 1}
- id: "tree/kahan-sum-at-gini-or-reversed-sum-at-gini-with-gini-labels-sorted"
  reason: "scikit-learn's trees cast features to float32, and have other rules for ties."
  fails: "differ"
  wrong: 18
  values: {
    "model.feature": 1,
    "model.left.feature": 1,
    "model.left.impurity": 0.4,
    "model.left.label": "(absent)",
    "model.left.left.feature": 2,
    "model.left.left.impurity": 0.3333333333333333,
    "model.left.left.left.label": "b",
    "model.left.left.right.label": "B",
    "model.left.left.threshold": -0.6250137388706207,
    "model.left.right.label": "b",
    "model.left.threshold": 2.549999952316284,
    "model.right.feature": "(absent)"}
  digest: "4e6ee4f24386f985"
- {id: "tree/near-values",
   reason: "scikit-learn's trees cast features to float32, and have other rules for ties.",
   fails: "differ", wrong: 2,
   values: {"model.impurity": 0.3333333333333333, "model.threshold": 0.6500000059604645}}
- {id: "tree/no-gain", reason: "Of equally good features, scikit-learn takes a random one.",
   fails: "differ", wrong: 3,
   values: {"model.feature": 1, "model.left.feature": 0, "model.right.feature": 0}}
- id: "tree/pairwise-sum-at-gini"
  reason: "scikit-learn's trees cast features to float32, and have other rules for ties."
  fails: "differ"
  wrong: 5
  values: {
    "model.left.left.right.label": "0",
    "model.left.left.threshold": -0.05104999977629632,
    "model.left.threshold": 7.029500187627491e-05,
    "model.right.threshold": 2550016628.0,
    "model.threshold": 3250.000070000002}
- {id: "tree/pairwise-sum-at-gini-or-eight-lane-sum-at-gini",
   reason: "scikit-learn's trees cast features to float32, and have other rules for ties.",
   fails: "differ", wrong: 1, values: {"model.threshold": -5000000136282112.0}}
- id: "tree/print-15-digits-or-print-15-decimals"
  reason: "scikit-learn's trees cast features to float32, and have other rules for ties."
  fails: "differ"
  wrong: 6
  values: {
    "model.feature": "(absent)",
    "model.impurity": "(absent)",
    "model.label": "a",
    "model.left": "(absent)",
    "model.right": "(absent)",
    "model.threshold": "(absent)"}
- {id: "tree/six-words", reason: "Of equally frequent labels, scikit-learn takes the smallest.",
   fails: "differ", wrong: 1, values: {"model.right.left.left.label": "dog"}}
- {id: "tree/tied-vote", reason: "Of equally frequent labels, scikit-learn takes the smallest.",
   fails: "differ", wrong: 2, values: {"model.label": "0", "predictions[0]": "0"}}
- {id: "tree/tied-vote-of-five",
   reason: "Of equally frequent labels, scikit-learn takes the smallest.", fails: "differ",
   wrong: 1, values: {"model.label": "bird"}}
- {id: "tree/tied-vote-of-nine",
   reason: "Of equally frequent labels, scikit-learn takes the smallest.", fails: "differ",
   wrong: 1, values: {"model.label": "bird"}}
- {id: "tree/tied-vote-of-nine-integers",
   reason: "Of equally frequent labels, scikit-learn takes the smallest.", fails: "differ",
   wrong: 1, values: {"model.label": 1}}
- {id: "tree/tied-vote-of-thirty-three",
   reason: "Of equally frequent labels, scikit-learn takes the smallest.", fails: "differ",
   wrong: 1, values: {"model.label": 15552}}
- {id: "tree/tied-vote-of-three",
   reason: "Of equally frequent labels, scikit-learn takes the smallest.", fails: "differ",
   wrong: 1, values: {"model.label": "a"}}
- {id: "tree/tied-vote-of-twelve",
   reason: "Of equally frequent labels, scikit-learn takes the smallest.", fails: "differ",
   wrong: 1, values: {"model.label": "ant"}}
- {id: "tree/tied-words-beside-a-loser",
   reason: "Of equally frequent labels, scikit-learn takes the smallest.", fails: "differ",
   wrong: 1, values: {"model.label": "cat"}}
- {id: "tree/tied-words-in-one-bucket",
   reason: "Of equally frequent labels, scikit-learn takes the smallest.", fails: "differ",
   wrong: 1, values: {"model.label": "bird"}}
- {id: "tree/tied-words-late-in-one-bucket",
   reason: "Of equally frequent labels, scikit-learn takes the smallest.", fails: "differ",
   wrong: 1, values: {"model.label": "cat"}}
- {id: "tree/tied-words-of-four",
   reason: "Of equally frequent labels, scikit-learn takes the smallest.", fails: "differ",
   wrong: 1, values: {"model.label": "bird"}}
- {id: "tree/tiny-halves",
   reason: "scikit-learn's trees cast features to float32, and have other rules for ties.",
   fails: "differ", wrong: 6, values: {"model.feature": "(absent)"}, digest: "f266bba238498219"}
- {id: "tree/tiny-values",
   reason: "scikit-learn's trees cast features to float32, and have other rules for ties.",
   fails: "differ", wrong: 7, values: {"model.feature": "(absent)"}, digest: "6614bbaec1f2d85d"}
- {id: "tree/twelve-labels",
   reason: "Of equally frequent labels, scikit-learn takes the smallest.", fails: "differ",
   wrong: 1, values: {"model.right.left.label": "B"}}
- {id: "tree/twelve-words", reason: "Of equally frequent labels, scikit-learn takes the smallest.",
   fails: "differ", wrong: 1, values: {"model.right.left.label": "bird"}}
