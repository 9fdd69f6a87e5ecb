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
- id: "bootstrap/upper-tail"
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
- id: "linear/back-substitution-sums-first-with-print-6-digits"
  reason: "The table is ill-conditioned, and LinearRegression drops singular values below 1e-6 of the largest."
  fails: "differ"
  wrong: 6
  values: {
    "model.coefficients[0]": 2.233559515176555e-65,
    "model.coefficients[1]": 0.0,
    "model.coefficients[2]": 1.6583337606398798e-65,
    "model.coefficients[4]": -1.6782379472561011e-66,
    "model.coefficients[5]": -9.315851244203721e-66,
    "model.intercept": -1428571428571425.2}
- id: "linear/back-substitution-sums-first-with-print-float32"
  reason: "The table is ill-conditioned, and LinearRegression drops singular values below 1e-6 of the largest."
  fails: "differ"
  wrong: 12
  values: {
    "model.coefficients[0]": 1.3176911618483918e-31,
    "model.coefficients[1]": -4.2445876482299305e-22,
    "model.coefficients[2]": 3.0690363470707444e-22,
    "model.coefficients[3]": 2.196151967570181e-31,
    "model.coefficients[4]": -6.131065834938617e-22,
    "model.coefficients[5]": 3.3202070168951038e-12,
    "model.coefficients[6]": -5.638690217049031e-21,
    "model.coefficients[7]": -2.5939125664236773e-21,
    "model.intercept": 0.17205757064038846,
    "predictions[0]": -2287008931848.2,
    "predictions[1]": 0.1718517178052761,
    "predictions[2]": 0.17205757064370866}
- id: "linear/constant-feature"
  reason: "LinearRegression answers a singular system with its least solution."
  fails: "differ"
  wrong: 3
  values: {"model.coefficients[0]": 0.0, "model.intercept": 2.0, "predictions": []}
- id: "linear/eight-lane-sum-at-products-with-intercept-last"
  reason: "The table is ill-conditioned, and LinearRegression drops singular values below 1e-6 of the largest."
  fails: "differ"
  wrong: 10
  values: {
    "model.coefficients[0]": -4.287159575572941e-57,
    "model.coefficients[2]": -2.5319472165017836e-66,
    "model.coefficients[3]": 1.508069956637521e-74,
    "model.coefficients[4]": -1.4093019621732617e-66,
    "model.coefficients[5]": 1.9950525265386458e-66,
    "model.coefficients[6]": 4.54223676454126e-66,
    "model.intercept": -0.12319533086347959,
    "predictions[0]": -0.12319533086347959,
    "predictions[1]": -0.12319533086347959,
    "predictions[2]": -0.12319533086347959}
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
- id: "linear/four-lane-sum-at-products-with-intercept-last"
  reason: "The table is ill-conditioned, and LinearRegression drops singular values below 1e-6 of the largest."
  fails: "differ"
  wrong: 11
  values: {
    "model.coefficients[0]": -1.0611888817239291e-08,
    "model.coefficients[1]": -3.6285595216470856,
    "model.coefficients[2]": 0.5635818262250514,
    "model.coefficients[3]": -2.710553564270892e-09,
    "model.coefficients[4]": -13.692589901913324,
    "model.coefficients[5]": 0.4635571824027085,
    "model.coefficients[6]": -0.15693688057282618,
    "model.coefficients[7]": -0.0292629395772952,
    "model.coefficients[8]": -0.0978392691183329,
    "model.intercept": 16.620563790562716,
    "predictions[0]": 25.00293299281706}
- id: "linear/gauss-jordan-or-gauss-jordan-swap-with-print-14-digits"
  reason: "The table is ill-conditioned, and LinearRegression drops singular values below 1e-6 of the largest."
  fails: "differ"
  wrong: 4
  values: {
    "model.coefficients[0]": -1.460332419110461e-10,
    "model.coefficients[1]": 0.42053789731051333,
    "model.intercept": 5.556805216119955,
    "predictions[0]": 16.49078747949522}
- id: "linear/kahan-sum-at-products-with-print-6-decimals"
  reason: "The table is ill-conditioned, and LinearRegression drops singular values below 1e-6 of the largest."
  fails: "differ"
  wrong: 7
  values: {
    "model.coefficients[0]": -13949287180.10682,
    "model.coefficients[1]": -42284926601.76289,
    "model.coefficients[2]": -39561.936698913574,
    "model.coefficients[3]": 2021335481.8509839,
    "model.coefficients[4]": 916533282.3791419,
    "model.intercept": 37203219380.2957,
    "predictions[0]": -280067251193.1656}
- id: "linear/last-pivot"
  reason: "The table is ill-conditioned, and LinearRegression drops singular values below 1e-6 of the largest."
  fails: "differ"
  wrong: 5
  values: {
    "model.coefficients[0]": 9.251856424637434e-84,
    "model.coefficients[1]": 0.0,
    "model.coefficients[3]": 1.4280277047282386e-74,
    "model.intercept": 1.0000000000000007,
    "predictions[0]": 1.0000000000000007}
- id: "linear/last-pivot-with-print-15-digits"
  reason: "The table is ill-conditioned, and LinearRegression drops singular values below 1e-6 of the largest."
  fails: "differ"
  wrong: 7
  values: {
    "model.coefficients[0]": 2.01573087329249e-07,
    "model.coefficients[1]": 0.5881225429759256,
    "model.coefficients[2]": 48.359747161287025,
    "model.intercept": 8.66982839702927,
    "predictions[0]": 58.205820644268144,
    "predictions[1]": 8233718335.007621,
    "predictions[2]": 8.669829001748532}
- id: "linear/last-pivot-with-print-6-digits"
  reason: "The table is ill-conditioned, and LinearRegression drops singular values below 1e-6 of the largest."
  fails: "differ"
  wrong: 8
  values: {
    "model.coefficients[0]": -4.799987716514039e-59,
    "model.coefficients[1]": -5.345529420184391e-51,
    "model.coefficients[4]": 7.031250059734353e-67,
    "model.coefficients[5]": -4.644576170914344e-66,
    "model.coefficients[6]": -3.8496093588315755e-67,
    "model.coefficients[7]": 6.71875055437235e-69,
    "model.intercept": 0.5687500000000001,
    "predictions[0]": 0.5687500000000001}
- id: "linear/neumaier-sum-at-normal-or-exact-sum-at-normal"
  reason: "The table is ill-conditioned, and LinearRegression drops singular values below 1e-6 of the largest."
  fails: "differ"
  wrong: 9
  values: {
    "model.coefficients[0]": 1.862111111111109e-66,
    "model.coefficients[2]": -1.4563347689893003e-66,
    "model.coefficients[3]": -4.2764235361475115e-49,
    "model.coefficients[6]": -3.6961111111111535e-65,
    "model.coefficients[7]": -2.8995555555556146e-65,
    "model.intercept": -2.8999999999999995,
    "predictions[0]": -2.8999999999999995,
    "predictions[1]": -2.8999999999999995,
    "predictions[2]": -2.8999999999999995}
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
- id: "linear/neumaier-sum-at-products-or-exact-sum-at-products-with-intercept-last-x2"
  reason: "The table is ill-conditioned, and LinearRegression drops singular values below 1e-6 of the largest."
  fails: "differ"
  wrong: 5
  values: {
    "model.coefficients[1]": 0.0,
    "model.coefficients[2]": 0.0,
    "model.intercept": -4050833402.4922,
    "predictions[0]": -4050833402.4922,
    "predictions[1]": -4050833402.4922}
- id: "linear/neumaier-sum-at-substitution-or-exact-sum-at-substitution-with-doolittle-lu"
  reason: "The table is ill-conditioned, and LinearRegression drops singular values below 1e-6 of the largest."
  fails: "differ"
  wrong: 3
  values: {
    "model.coefficients[3]": -1.596742718862396e-48,
    "model.intercept": 26.440000000000005,
    "predictions[0]": 26.440000000000005}
- id: "linear/not-centred"
  reason: "LinearRegression centres the features, which keeps digits that the normal equations lose."
  fails: "differ"
  wrong: 3
  values: {
    "model.coefficients[0]": 6.214285714285776,
    "model.intercept": -6213.585714285777,
    "predictions[0]": 3.8071428571420256}
- id: "linear/pairwise-sum-at-substitution-with-back-substitution-sums-first"
  reason: "The table is ill-conditioned, and LinearRegression drops singular values below 1e-6 of the largest."
  fails: "differ"
  wrong: 10
  values: {
    "model.coefficients[0]": -5.380974875556097e-59,
    "model.coefficients[1]": 0.0,
    "model.coefficients[2]": 6.20881519037337e-60,
    "model.coefficients[3]": -3.1450271483353754e-67,
    "model.coefficients[4]": 1.111111111111111e-50,
    "model.coefficients[5]": -3.104408779424577e-59,
    "model.coefficients[6]": 4.444444444444447e-51,
    "model.coefficients[7]": 1.3039716820191909e-51,
    "model.intercept": 4444444444444447.0,
    "predictions[0]": 4444444444444447.0}
- id: "linear/pairwise-sum-at-substitution-with-print-6-digits"
  reason: "The table is ill-conditioned, and LinearRegression drops singular values below 1e-6 of the largest."
  fails: "differ"
  wrong: 10
  values: {
    "model.coefficients[3]": -1.220899049048403e-42,
    "model.coefficients[4]": 2.8999999988213785e-39,
    "model.coefficients[5]": 1.5949999993399984e-38,
    "model.coefficients[6]": -2.8999999988066775e-40,
    "model.coefficients[7]": 4.240561398638031e-64,
    "model.coefficients[8]": 1.0914149995518e-37,
    "model.intercept": -2400999979.71,
    "predictions[0]": -2400999977.660006,
    "predictions[1]": -2400999979.71,
    "predictions[2]": -2400999979.71}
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
- id: "logistic/halves-again"
  reason: "scikit-learn finds the Hessian ill-conditioned, and its fallback varies with the BLAS."
  fails: "unsupported"
- id: "logistic/neumaier-sum-at-newton-or-exact-sum-at-newton"
  reason: "scikit-learn finds the Hessian ill-conditioned, and its fallback varies with the BLAS."
  fails: "unsupported"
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
  reason: "scikit-learn finds the Hessian ill-conditioned, and its fallback varies with the BLAS."
  fails: "unsupported"
- id: "logistic/unscaled"
  reason: "scikit-learn finds the Hessian ill-conditioned, and its fallback varies with the BLAS."
  fails: "unsupported"
- id: "mean/four-lane-sum-at-mean-with-print-15-digits"
  reason: "numpy adds pairwise, and these terms cancel."
  fails: "differ"
  wrong: 1
  values: {"mean": 1818181818181821.0}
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
- id: "random_ints/rare-rejection"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "random_ints/rejection"
  reason: "scikit-learn shuffles and draws with numpy's generator."
  fails: "unsupported"
- id: "random_ints/rejection-at-the-limit"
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
- id: "solve/four-lane-sum-at-substitution-with-print-float32"
  reason: "scikit-learn has no solver of its own."
  fails: "unsupported"
- id: "solve/gauss-jordan-divides-last-with-print-6-digits"
  reason: "scikit-learn has no solver of its own."
  fails: "unsupported"
- id: "solve/gauss-jordan-or-gauss-jordan-swap"
  reason: "scikit-learn has no solver of its own."
  fails: "unsupported"
- id: "solve/gauss-jordan-or-gauss-jordan-swap-with-print-15-digits"
  reason: "scikit-learn has no solver of its own."
  fails: "unsupported"
- id: "solve/gauss-jordan-with-print-14-digits"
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
- id: "solve/neumaier-sum-at-substitution-or-exact-sum-at-substitution-with-back-substitution-sums-first"
  reason: "scikit-learn has no solver of its own."
  fails: "unsupported"
- id: "solve/neumaier-sum-at-substitution-with-print-14-digits"
  reason: "scikit-learn has no solver of its own."
  fails: "unsupported"
- id: "solve/one-unknown"
  reason: "scikit-learn has no solver of its own."
  fails: "unsupported"
- id: "solve/pairwise-sum-at-substitution-with-back-substitution-sums-first"
  reason: "scikit-learn has no solver of its own."
  fails: "unsupported"
- id: "solve/pairwise-sum-at-substitution-with-print-15-digits"
  reason: "scikit-learn has no solver of its own."
  fails: "unsupported"
- id: "solve/pivot-too-small"
  reason: "scikit-learn has no solver of its own."
  fails: "unsupported"
- id: "solve/ragged"
  reason: "scikit-learn has no solver of its own."
  fails: "unsupported"
- id: "solve/reversed-sum-at-substitution-with-print-14-digits"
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
- id: "study/at-the-threshold"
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
- id: "study/hundredths"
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
- id: "tree/four-lane-sum-at-gini-with-gini-labels-sorted"
  reason: "scikit-learn's trees cast features to float32, and have other rules for ties."
  fails: "differ"
  wrong: 7
  values: {
    "model.left.impurity": 0.3333333333333333,
    "model.left.right.label": "4",
    "model.left.threshold": 0.15000000223517418,
    "model.right.impurity": 0.5555555555555555,
    "model.right.left.label": "10",
    "model.right.threshold": 0.75,
    "model.threshold": 0.2500000074505806}
- id: "tree/fused-multiply-add-at-impurity"
  reason: "scikit-learn's trees cast features to float32, and have other rules for ties."
  fails: "differ"
  wrong: 1
  values: {"model.right.right.label": "a"}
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
  reason: "scikit-learn's trees cast features to float32, and have other rules for ties."
  fails: "differ"
  wrong: 1
  values: {"model.threshold": 0.45000000298023224}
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
  digest: "bc089ff26e486764"
  cells: "1"
- id: "tree/kahan-sum-at-gini-or-reversed-sum-at-gini-with-print-15-digits"
  reason: "scikit-learn's trees cast features to float32, and have other rules for ties."
  fails: "differ"
  wrong: 9
  values: {
    "model.feature": 1,
    "model.left.left.label": 5,
    "model.left.right.label": 4,
    "model.left.threshold": 0.0,
    "model.right.feature": 1,
    "model.right.impurity": 0.5555555555555555,
    "model.right.right.label": 2,
    "model.right.threshold": 58.084999084472656,
    "model.threshold": 22.285000801086426}
- id: "tree/neumaier-sum-at-gini-or-four-lane-sum-at-gini-with-print-15-digits"
  reason: "scikit-learn's trees cast features to float32, and have other rules for ties."
  fails: "differ"
  wrong: 5
  values: {
    "model.feature": 1,
    "model.left.label": "1",
    "model.right.label": "0",
    "model.threshold": 60.67500114440918,
    "predictions[0]": "1"}
- id: "tree/no-gain"
  reason: "Of equally good features, scikit-learn takes a random one."
  fails: "differ"
  wrong: 3
  values: {"model.feature": 1, "model.left.feature": 0, "model.right.feature": 0}
- id: "tree/pairwise-sum-at-gini"
  reason: "scikit-learn's trees cast features to float32, and have other rules for ties."
  fails: "differ"
  wrong: 4
  values: {
    "model.left.left.right.label": "0",
    "model.left.left.threshold": -0.05104999977629632,
    "model.left.threshold": 7.029500187627491e-05,
    "model.right.threshold": 2550016628.0}
- id: "tree/pairwise-sum-at-gini-or-eight-lane-sum-at-gini"
  reason: "scikit-learn's trees cast features to float32, and have other rules for ties."
  fails: "differ"
  wrong: 1
  values: {"model.threshold": -5000000136282112.0}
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
- id: "tree/reversed-sum-at-gini-or-fused-multiply-add-at-gini-with-print-14-digits"
  reason: "scikit-learn's trees cast features to float32, and have other rules for ties."
  fails: "differ"
  wrong: 2
  values: {
    "model.right.left.threshold": -0.38826578855514526,
    "model.threshold": -0.6372456103563309}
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
