# Cases that this port is known to fail, and how. `conformance check --update-known` writes them.
# Add `reason: "..."` to an entry to say why. Updates keep reasons, but not comments.
format: 1
failures:
- id: "boosting/as-many-values-as-bins"
  reason: "scikit-learn's boosted trees are not public, and their gradients are float32."
  fails: "unsupported"
- id: "boosting/at-the-threshold"
  reason: "scikit-learn's boosted trees are not public, and their gradients are float32."
  fails: "unsupported"
- id: "boosting/best-leaf-first"
  reason: "scikit-learn's boosted trees are not public, and their gradients are float32."
  fails: "unsupported"
- id: "boosting/default-leaves-and-bins"
  reason: "scikit-learn's boosted trees are not public, and their gradients are float32."
  fails: "unsupported"
- id: "boosting/defaults"
  reason: "scikit-learn's boosted trees are not public, and their gradients are float32."
  fails: "unsupported"
- id: "boosting/empty"
  reason: "scikit-learn's boosted trees are not public, and their gradients are float32."
  fails: "unsupported"
- id: "boosting/empty-bins"
  reason: "scikit-learn's boosted trees are not public, and their gradients are float32."
  fails: "unsupported"
- id: "boosting/empty-leaves"
  reason: "scikit-learn's boosted trees are not public, and their gradients are float32."
  fails: "unsupported"
- id: "boosting/even-quantiles"
  reason: "scikit-learn's boosted trees are not public, and their gradients are float32."
  fails: "unsupported"
- id: "boosting/fewest-rows"
  reason: "scikit-learn's boosted trees are not public, and their gradients are float32."
  fails: "unsupported"
- id: "boosting/gradient-on-a-tie"
  reason: "scikit-learn's boosted trees are not public, and their gradients are float32."
  fails: "unsupported"
- id: "boosting/learning-rate"
  reason: "scikit-learn's boosted trees are not public, and their gradients are float32."
  fails: "unsupported"
- id: "boosting/least-hessian"
  reason: "scikit-learn's boosted trees are not public, and their gradients are float32."
  fails: "unsupported"
- id: "boosting/negative-rounds"
  reason: "scikit-learn's boosted trees are not public, and their gradients are float32."
  fails: "unsupported"
- id: "boosting/neighbouring-doubles"
  reason: "scikit-learn's boosted trees are not public, and their gradients are float32."
  fails: "unsupported"
- id: "boosting/no-negatives"
  reason: "scikit-learn's boosted trees are not public, and their gradients are float32."
  fails: "unsupported"
- id: "boosting/no-positives"
  reason: "scikit-learn's boosted trees are not public, and their gradients are float32."
  fails: "unsupported"
- id: "boosting/no-rounds"
  reason: "scikit-learn's boosted trees are not public, and their gradients are float32."
  fails: "unsupported"
- id: "boosting/one-bin"
  reason: "scikit-learn's boosted trees are not public, and their gradients are float32."
  fails: "unsupported"
- id: "boosting/one-leaf"
  reason: "scikit-learn's boosted trees are not public, and their gradients are float32."
  fails: "unsupported"
- id: "boosting/quantile-edges"
  reason: "scikit-learn's boosted trees are not public, and their gradients are float32."
  fails: "unsupported"
- id: "boosting/ragged"
  reason: "scikit-learn's boosted trees are not public, and their gradients are float32."
  fails: "unsupported"
- id: "boosting/repeated-edges"
  reason: "scikit-learn's boosted trees are not public, and their gradients are float32."
  fails: "unsupported"
- id: "boosting/stump"
  reason: "scikit-learn's boosted trees are not public, and their gradients are float32."
  fails: "unsupported"
- id: "boosting/three-labels"
  reason: "scikit-learn's boosted trees are not public, and their gradients are float32."
  fails: "unsupported"
- id: "boosting/three-rounds"
  reason: "scikit-learn's boosted trees are not public, and their gradients are float32."
  fails: "unsupported"
- id: "boosting/tied-edges"
  reason: "scikit-learn's boosted trees are not public, and their gradients are float32."
  fails: "unsupported"
- id: "boosting/tied-features"
  reason: "scikit-learn's boosted trees are not public, and their gradients are float32."
  fails: "unsupported"
- id: "boosting/tied-leaves"
  reason: "scikit-learn's boosted trees are not public, and their gradients are float32."
  fails: "unsupported"
- id: "boosting/too-few-rows"
  reason: "scikit-learn's boosted trees are not public, and their gradients are float32."
  fails: "unsupported"
- id: "boosting/unequal-lengths"
  reason: "scikit-learn's boosted trees are not public, and their gradients are float32."
  fails: "unsupported"
- id: "boosting/unsplit-root"
  reason: "scikit-learn's boosted trees are not public, and their gradients are float32."
  fails: "unsupported"
- id: "boosting/wide-query"
  reason: "scikit-learn's boosted trees are not public, and their gradients are float32."
  fails: "unsupported"
- id: "boosting/zero-rate"
  reason: "scikit-learn's boosted trees are not public, and their gradients are float32."
  fails: "unsupported"
- id: "bootstrap/accuracy"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "bootstrap/auc"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "bootstrap/auc-of-one-class"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "bootstrap/confidence-as-percent"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "bootstrap/empty"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "bootstrap/f1"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "bootstrap/full-confidence"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "bootstrap/half-confidence"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "bootstrap/loss-of-labels"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "bootstrap/no-confidence"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "bootstrap/no-resamples"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "bootstrap/one-resample"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "bootstrap/precision"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "bootstrap/recall"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "bootstrap/resample-without-positives"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "bootstrap/rmse"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "bootstrap/tail-from-percents"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "bootstrap/unequal-lengths"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "bootstrap/unknown-metric"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "classification/strict-labels"
  reason: "scikit-learn refuses labels of mixed types, or turns them into text."
  fails: "refused"
- id: "classification/strict-positive"
  reason: "scikit-learn refuses labels of mixed types, or turns them into text."
  fails: "differ"
  wrong: 7
  values: {"accuracy": 1.0, "f1": 1.0, "fn": 0, "precision": 1.0, "recall": 1.0, "tn": 0, "tp": 2}
- id: "cross_validate/dummy-seed"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "cross_validate/dummy-stratified"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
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
- id: "cross_validate/singular-fold"
  reason: "LinearRegression answers a singular system with its least solution."
  fails: "differ"
  wrong: 6
  values: {
    "mean.mae": 1.7999999999999998,
    "mean.mse": 3.2399999999999993,
    "mean.rmse": 1.7999999999999998,
    "scores.mae[0]": 1.7999999999999998,
    "scores.mse[0]": 3.2399999999999993,
    "scores.rmse[0]": 1.7999999999999998}
- id: "cross_validate/standardized-tree"
  reason: "scikit-learn's trees cast features to float32."
  fails: "differ"
  wrong: 2
  values: {"mean.accuracy": 1.0, "scores.accuracy[0]": 1.0}
- id: "cross_validate/tied-leaves"
  reason: "Of equally frequent labels, scikit-learn takes the smallest."
  fails: "differ"
  wrong: 2
  values: {"mean.accuracy": 0.3333333333333333, "scores.accuracy[0]": 0.5}
- id: "cross_validate/train-order-votes"
  reason: "Of equally frequent labels, scikit-learn takes the smallest."
  fails: "differ"
  wrong: 2
  values: {"mean.accuracy": 1.0, "scores.accuracy[0]": 1.0}
- id: "dummy/none"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "dummy/power-of-two"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "dummy/stratified"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "dummy/tie"
  reason: "Of equally frequent labels, scikit-learn takes the smallest."
  fails: "differ"
  wrong: 1
  values: {"predictions[0]": "a"}
- id: "evaluate/cinema"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "evaluate/survived"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "holdout/one-to-train"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "holdout/other-seed"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "holdout/seed-zero"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "kfold/cinema"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "kfold/eighteen-in-five"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "kfold/leave-one-out"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "kfold/other-seed"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "kfold/published"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "kfold/survived"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "linear/constant-feature"
  reason: "LinearRegression answers a singular system with its least solution."
  fails: "differ"
  wrong: 3
  values: {"model.coefficients[0]": 0.0, "model.intercept": 2.0, "predictions": []}
- id: "linear/four-lane-sum-at-products-or-eight-lane-sum-at-products-with-intercept-last"
  reason: "The table is ill-conditioned, and LinearRegression drops singular values below 1e-6 of the largest."
  fails: "differ"
  wrong: 9
  values: {
    "model.coefficients[0]": 4.377232939105173e-77,
    "model.coefficients[1]": 0.0,
    "model.coefficients[2]": 7.385737917735474e-69,
    "model.coefficients[3]": 1.675488218173971e-66,
    "model.coefficients[4]": 2.350007519279019e-67,
    "model.coefficients[5]": -6.775407393441472e-67,
    "model.intercept": -0.05585511464286559,
    "predictions[0]": -0.05585511464286559,
    "predictions[1]": -0.05585511464286559}
- id: "linear/neumaier-sum-at-normal-or-exact-sum-at-normal"
  reason: "The table is ill-conditioned, and LinearRegression drops singular values below 1e-6 of the largest."
  fails: "differ"
  wrong: 11
  values: {
    "model.coefficients[0]": -0.37209302325581384,
    "model.coefficients[1]": 0.0,
    "model.coefficients[2]": -2.191214470284236e-33,
    "model.coefficients[3]": 8.062015503875962e-34,
    "model.coefficients[4]": 6.1606847788594654e-43,
    "model.coefficients[5]": 6.201550387596869e-35,
    "model.coefficients[6]": 0.18604651162790684,
    "model.coefficients[7]": -5.788113695090435e-35,
    "model.intercept": -6.976744186046512e+31,
    "predictions[0]": -6.976744186046512e+31,
    "predictions[1]": -6.976744186046512e+31}
- id: "linear/neumaier-sum-at-products-or-exact-sum-at-products-with-intercept-last"
  reason: "The table is ill-conditioned, and LinearRegression drops singular values below 1e-6 of the largest."
  fails: "differ"
  wrong: 5
  values: {
    "model.coefficients[1]": 0.0,
    "model.coefficients[2]": 0.0,
    "model.intercept": 0.5333333333333334,
    "predictions[0]": 0.5333333333333334,
    "predictions[1]": 0.5333333333333334}
- id: "linear/not-centred"
  reason: "LinearRegression centres the features, which keeps digits that the normal equations lose."
  fails: "differ"
  wrong: 3
  values: {
    "model.coefficients[0]": 6.214285714285776,
    "model.intercept": -6213.585714285777,
    "predictions[0]": 3.8071428571420256}
- id: "linear/pairwise-sum-at-products-with-intercept-last"
  reason: "The table is ill-conditioned, and LinearRegression drops singular values below 1e-6 of the largest."
  fails: "differ"
  wrong: 11
  values: {
    "model.coefficients[1]": 0.0,
    "model.coefficients[2]": 0.0,
    "model.coefficients[3]": 0.0,
    "model.coefficients[4]": 0.0,
    "model.coefficients[5]": 0.0,
    "model.coefficients[6]": 0.0,
    "model.coefficients[7]": 0.0,
    "model.intercept": 1.375,
    "predictions[0]": 1.375,
    "predictions[1]": 1.375,
    "predictions[2]": 1.375}
- id: "linear/starts-from-the-intercept"
  reason: "The terms of a prediction cancel, so their order and last digits decide it."
  fails: "differ"
  wrong: 3
  values: {"predictions[0]": 3.0, "predictions[1]": 6.0, "predictions[2]": 1.0}
- id: "linear/twin-features"
  reason: "LinearRegression answers a singular system with its least solution."
  fails: "differ"
  wrong: 4
  values: {
    "model.coefficients[0]": 0.3214285714285715,
    "model.coefficients[1]": 0.32142857142857145,
    "model.intercept": 1.1428571428571428,
    "predictions": []}
- id: "logistic/neumaier-sum-at-newton-or-exact-sum-at-newton"
  fails: "differ"
  wrong: 2
  values: {"model.coefficients[0]": -7.424287803381227e-06, "model.intercept": 31.157895780324623}
- id: "logistic/separable"
  reason: "The classes are separable, and scikit-learn stops sooner, once its gradient is small."
  fails: "differ"
  wrong: 2
  values: {"model.coefficients[0]": 27.82278824174251, "model.intercept": -83.46836472522753}
- id: "logistic/step-limit"
  reason: "The classes are separable, and scikit-learn stops sooner, once its gradient is small."
  fails: "differ"
  wrong: 2
  values: {"model.coefficients[0]": 28.202894771725152, "probabilities[0]": 0.5700435771532798}
- id: "logistic/twin-features"
  reason: "scikit-learn finds the Hessian singular, and its fallback stops far from the minimum."
  fails: "differ"
  wrong: 4
  values: {
    "model.coefficients[0]": 3.3269962666319307e-10,
    "model.coefficients[1]": 3.3269962666319307e-10,
    "model.intercept": -6.845092553337721e-18,
    "probabilities[0]": 0.5497398837884823}
- id: "logistic/unscaled"
  reason: "scikit-learn finds the Hessian singular, and its fallback stops far from the minimum."
  fails: "differ"
  wrong: 5
  values: {
    "model.coefficients[0]": -1.6922465808448236e-10,
    "model.coefficients[1]": -1.2559027805254298e-26,
    "model.intercept": -9.954404096564824e-20,
    "probabilities[0]": 0.4285714662142439,
    "probabilities[1]": 0.42857146206996644}
- id: "mean/pairwise-sum-at-mean-or-eight-lane-sum-at-mean"
  reason: "numpy adds pairwise, and these terms cancel."
  fails: "differ"
  wrong: 1
  values: {"mean": 0.4444444444444444}
- id: "nested/five-by-five"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "nested/loss"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "nested/other-seed"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "nested/own-choices"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "nested/thousand-rows"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "nested/unshuffled"
  reason: "Of equally good features, scikit-learn takes a random one."
  fails: "differ"
  wrong: 2
  values: {"inner_means[1][0]": 0.6785714285714286, "inner_means[1][1]": 0.6785714285714286}
- id: "paired_bootstrap/auc"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "paired_bootstrap/full-confidence"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "paired_bootstrap/loss"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "paired_bootstrap/no-resamples"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "paired_bootstrap/one-resample"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "paired_bootstrap/same-predictions"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "paired_bootstrap/second-is-better"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "paired_bootstrap/short-first"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "paired_bootstrap/short-second"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "pooled/singular-fold"
  reason: "LinearRegression answers a singular system with its least solution."
  fails: "differ"
  wrong: 9
  values: {
    "predictions[0]": 9.866666666666667,
    "predictions[1]": 9.866666666666667,
    "predictions[2]": 9.866666666666667,
    "predictions[3]": 4.133333333333334,
    "predictions[4]": 4.133333333333334,
    "predictions[5]": 4.133333333333334,
    "scores.mae": 5.733333333333334,
    "scores.mse": 35.74,
    "scores.rmse": 5.97829407105405}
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
- id: "random_doubles/large-seed"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "random_doubles/negative-count"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "random_doubles/negative-seed"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "random_doubles/none"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "random_doubles/published"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "random_doubles/two-states-each"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "random_ints/bound-one"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "random_ints/largest-bound"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "random_ints/largest-power-of-two"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "random_ints/negative-count"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "random_ints/negative-seed"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "random_ints/none"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "random_ints/power-of-two"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "random_ints/published"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "random_ints/rejection"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "random_ints/wide-negative-seed"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "random_ints/wide-seed"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "random_ints/widest-seed"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "report/full-tables"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "report/small-tables"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "report/too-few-rows"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "select/five-folds"
  reason: "Of equally frequent labels, scikit-learn takes the smallest."
  fails: "differ"
  wrong: 2
  values: {"means[0]": 0.35, "scores[0][0]": 0.4}
- id: "select/loss-maximised-or-near-candidates-tied"
  reason: "Only rounding tells a linear model from a standardised one, and it varies with the BLAS."
  fails: "unsupported"
- id: "select/mae-minimised"
  reason: "Only rounding tells a linear model from a standardised one, and it varies with the BLAS."
  fails: "unsupported"
- id: "select/mse-minimised"
  reason: "Only rounding tells a linear model from a standardised one, and it varies with the BLAS."
  fails: "unsupported"
- id: "select/one-fold"
  reason: "Of equally frequent labels, scikit-learn takes the smallest."
  fails: "differ"
  wrong: 2
  values: {"means[0]": 0.4, "scores[0][0]": 0.4}
- id: "select/rmse-minimised"
  reason: "Only rounding tells a linear model from a standardised one, and it varies with the BLAS."
  fails: "unsupported"
- id: "select/score-maximised"
  reason: "Of equally frequent labels, scikit-learn takes the smallest."
  fails: "differ"
  wrong: 2
  values: {"means[0]": 0.2, "scores[0][0]": 0.0}
- id: "select/thousand-rows"
  reason: "Of equally good features, scikit-learn takes a random one."
  fails: "differ"
  wrong: 3
  values: {
    "means[3]": 0.8083002837585225,
    "scores[3][0]": 0.7938931297709924,
    "scores[3][1]": 0.8142857142857143}
- id: "shuffle/last-swap"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "shuffle/negative-count"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "shuffle/none"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "shuffle/one"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "shuffle/other-seed"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "shuffle/published"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "shuffle/stays-put"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "solve/empty"
  reason: "scikit-learn has no solver of its own."
  fails: "unsupported"
- id: "solve/exact"
  reason: "scikit-learn has no solver of its own."
  fails: "unsupported"
- id: "solve/five-unknowns"
  reason: "scikit-learn has no solver of its own."
  fails: "unsupported"
- id: "solve/gauss-jordan-or-gauss-jordan-swap"
  reason: "scikit-learn has no solver of its own."
  fails: "unsupported"
- id: "solve/kahan-sum-at-substitution-with-back-substitution-sums-first"
  reason: "scikit-learn has no solver of its own."
  fails: "unsupported"
- id: "solve/largest-pivot"
  reason: "scikit-learn has no solver of its own."
  fails: "unsupported"
- id: "solve/last-pivot"
  reason: "scikit-learn has no solver of its own."
  fails: "unsupported"
- id: "solve/needs-pivot"
  reason: "scikit-learn has no solver of its own."
  fails: "unsupported"
- id: "solve/negative-pivot"
  reason: "scikit-learn has no solver of its own."
  fails: "unsupported"
- id: "solve/neumaier-sum-at-substitution-or-four-lane-sum-at-substitution-with-back-substitution-sums-first"
  reason: "scikit-learn has no solver of its own."
  fails: "unsupported"
- id: "solve/one-unknown"
  reason: "scikit-learn has no solver of its own."
  fails: "unsupported"
- id: "solve/pairwise-sum-at-substitution-with-back-substitution-sums-first"
  reason: "scikit-learn has no solver of its own."
  fails: "unsupported"
- id: "solve/pivot-too-small"
  reason: "scikit-learn has no solver of its own."
  fails: "unsupported"
- id: "solve/ragged"
  reason: "scikit-learn has no solver of its own."
  fails: "unsupported"
- id: "solve/singular"
  reason: "scikit-learn has no solver of its own."
  fails: "unsupported"
- id: "solve/small-factor"
  reason: "scikit-learn has no solver of its own."
  fails: "unsupported"
- id: "solve/smallest-pivot"
  reason: "scikit-learn has no solver of its own."
  fails: "unsupported"
- id: "solve/term-by-term"
  reason: "scikit-learn has no solver of its own."
  fails: "unsupported"
- id: "solve/unequal-lengths"
  reason: "scikit-learn has no solver of its own."
  fails: "unsupported"
- id: "solve/unscaled-rows"
  reason: "scikit-learn has no solver of its own."
  fails: "unsupported"
- id: "solve/zero-column"
  reason: "scikit-learn has no solver of its own."
  fails: "unsupported"
- id: "stratified_holdout/all-but-one"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "stratified_holdout/empty"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "stratified_holdout/equal-classes"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "stratified_holdout/everything-tested"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "stratified_holdout/exact-shares"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "stratified_holdout/integers"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "stratified_holdout/largest-remainder"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "stratified_holdout/nothing-tested"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "stratified_holdout/one-class"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "stratified_holdout/rare-class-untested"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "stratified_holdout/tied-other-way"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "stratified_holdout/tied-remainders"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "stratified_kfold/empty"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "stratified_kfold/integers"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "stratified_kfold/leave-one-out"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "stratified_kfold/more-splits-than-rows"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "stratified_kfold/one-split"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "stratified_kfold/shuffled"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "stratified_kfold/shuffled-classes"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "study/by-accuracy"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "study/by-auc"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "study/dummy-wins"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "study/half-is-negative"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "study/linear-candidate"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "study/no-candidates"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "study/no-resamples"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "study/nothing-tested"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "study/one-candidate"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "study/rare-class"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "study/three-labels"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "study/tied-candidates"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "study/too-many-splits"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "study/two-candidates"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "study/unequal-lengths"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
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
- id: "tree/children-keep-row-order"
  reason: "Of equally frequent labels, scikit-learn takes the smallest."
  fails: "differ"
  wrong: 1
  values: {"model.left.label": "a"}
- id: "tree/first-boundary"
  reason: "Of equally frequent labels, scikit-learn takes the smallest."
  fails: "differ"
  wrong: 1
  values: {"model.right.label": "a"}
- id: "tree/first-feature"
  reason: "Of equally good features, scikit-learn takes a random one."
  fails: "differ"
  wrong: 2
  values: {"model.feature": 1, "model.threshold": 0.5}
- id: "tree/five-labels"
  reason: "Of equally frequent labels, scikit-learn takes the smallest."
  fails: "differ"
  wrong: 1
  values: {"model.left.left.right.label": "B"}
- id: "tree/fused-multiply-add-at-impurity"
  reason: "scikit-learn's trees cast features to float32, and give a tied leaf the smallest label."
  fails: "differ"
  wrong: 3
  values: {
    "model.left.threshold": 0.15000000223517418,
    "model.right.threshold": 0.7999999821186066,
    "model.threshold": 0.6500000059604645}
- id: "tree/halves-the-sum"
  reason: "scikit-learn's trees cast features to float32."
  fails: "differ"
  wrong: 1
  values: {"model.threshold": 0.3999999947845936}
- id: "tree/just-above-threshold"
  reason: "scikit-learn's trees cast features to float32."
  fails: "differ"
  wrong: 1
  values: {"predictions[0]": "a"}
- id: "tree/kahan-sum-at-gini-or-neumaier-sum-at-gini"
  reason: "scikit-learn's trees cast features to float32."
  fails: "differ"
  wrong: 1
  values: {"model.threshold": 0.45000000298023224}
- id: "tree/no-gain"
  reason: "Of equally good features, scikit-learn takes a random one."
  fails: "differ"
  wrong: 3
  values: {"model.feature": 1, "model.left.feature": 0, "model.right.feature": 0}
- id: "tree/pairwise-sum-at-gini"
  reason: "scikit-learn's trees cast features to float32, and give a tied leaf the smallest label."
  fails: "differ"
  wrong: 10
  values: {
    "model.right.left.right.right.right.feature": 1,
    "model.right.left.right.right.right.right.threshold": 0.0004455000124039543,
    "model.right.left.right.right.right.threshold": -2.5,
    "model.right.right.left.threshold": 0.4699999988079071,
    "model.right.right.right.feature": 1,
    "model.right.right.right.right.feature": 1,
    "model.right.right.right.right.threshold": 1.0,
    "model.right.right.right.threshold": -3.5,
    "model.right.threshold": 0.0904450035886839,
    "predictions[2]": "B"}
- id: "tree/pairwise-sum-at-gini-or-eight-lane-sum-at-gini"
  reason: "scikit-learn's trees cast features to float32."
  fails: "differ"
  wrong: 1
  values: {"model.threshold": -5000000136282112.0}
- id: "tree/sum-overflows"
  reason: "scikit-learn's trees cast features to float32."
  fails: "refused"
- id: "tree/tied-vote"
  reason: "Of equally frequent labels, scikit-learn takes the smallest."
  fails: "differ"
  wrong: 2
  values: {"model.label": "0", "predictions[0]": "0"}
- id: "tree/tied-vote-of-three"
  reason: "Of equally frequent labels, scikit-learn takes the smallest."
  fails: "differ"
  wrong: 1
  values: {"model.label": "a"}
- id: "tree/twelve-labels"
  reason: "Of equally frequent labels, scikit-learn takes the smallest."
  fails: "differ"
  wrong: 1
  values: {"model.right.left.label": "B"}
