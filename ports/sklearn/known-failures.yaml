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
- id: "cross_validate/unused-ragged-row"
  reason: "scikit-learn sees only the rows that a fold uses."
  fails: "differ"
  wrong: 6
  values: {
    "mean.mae": 0.7000000000000011,
    "mean.mse": 0.4900000000000015,
    "mean.rmse": 0.7000000000000011,
    "scores.mae[0]": 0.7000000000000011,
    "scores.mse[0]": 0.4900000000000015,
    "scores.rmse[0]": 0.7000000000000011}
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
- id: "kfold/negative-seed"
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
- id: "kfold/wide-seed"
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
  wrong: 7
  values: {
    "model.coefficients[0]": 4.4834587155963355e-66,
    "model.coefficients[1]": 0.0,
    "model.coefficients[2]": 1.860936935741848e-76,
    "model.coefficients[3]": 2.5809783777455328e-58,
    "model.coefficients[4]": -1.1777064220183498e-66,
    "model.intercept": 0.595,
    "predictions[0]": 0.595}
- id: "linear/four-lane-sum-at-products-or-eight-lane-sum-at-products-with-reversed-sum-at-normal-and-intercept-last"
  reason: "The table is ill-conditioned, and LinearRegression drops singular values below 1e-6 of the largest."
  fails: "differ"
  wrong: 8
  values: {
    "model.coefficients[0]": 6.127604639386709e-10,
    "model.coefficients[1]": -9.224143504143954e-11,
    "model.coefficients[2]": -1.2889103118045907e-17,
    "model.coefficients[3]": 3.6750622810601574e-09,
    "model.intercept": 1.0000000016552073,
    "predictions[0]": 1.0000001718312708,
    "predictions[1]": 1.0000003504829913,
    "predictions[2]": 1.0025108328072148}
- id: "linear/four-lane-sum-at-products-with-print-14-digits-and-intercept-last"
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
- id: "linear/kahan-sum-at-normal-or-textbook-kahan-sum-at-normal-with-print-6-digits"
  reason: "The table is ill-conditioned, and LinearRegression drops singular values below 1e-6 of the largest."
  fails: "differ"
  wrong: 10
  values: {
    "model.coefficients[0]": -2.109118943675062e-74,
    "model.coefficients[2]": 2.1444128942899366e-67,
    "model.coefficients[3]": -2.545128096900876e-66,
    "model.coefficients[4]": 6.39318861240039e-66,
    "model.coefficients[5]": -2.1813017365170086e-75,
    "model.coefficients[6]": -3.1924373197353196e-65,
    "model.coefficients[8]": -6.87145454779508e-66,
    "model.intercept": 1.565217391304348,
    "predictions[0]": 1.565217391304348,
    "predictions[1]": 1.565217391304348}
- id: "linear/kahan-sum-at-products-or-textbook-kahan-sum-at-products-with-intercept-last-and-fused-multiply-add-at-normal"
  reason: "The table is ill-conditioned, and LinearRegression drops singular values below 1e-6 of the largest."
  fails: "differ"
  wrong: 13
  values: {
    "model.coefficients[0]": -7.199959769748941e-20,
    "model.coefficients[1]": -2.8332706663439944e-20,
    "model.coefficients[2]": -9.315657053679754e-20,
    "model.coefficients[3]": 1.0013785151958757e-21,
    "model.coefficients[4]": 1.3948162873324327e-10,
    "model.coefficients[5]": -5.7099850358546367e-11,
    "model.coefficients[6]": 4.0003343791390073e-19,
    "model.coefficients[7]": 1.9931469029993273e-20,
    "model.coefficients[8]": -5.344404681560923e-21,
    "model.intercept": -0.047760603982579176,
    "predictions[0]": -0.04776060391748794,
    "predictions[1]": -0.04776060395729725}
  digest: "26fa785bcf4e8625"
  cells: "0"
- id: "linear/kahan-sum-at-products-with-print-15-digits-and-intercept-last"
  reason: "The table is ill-conditioned, and LinearRegression drops singular values below 1e-6 of the largest."
  fails: "differ"
  wrong: 10
  values: {
    "model.coefficients[0]": -3.4045638700093738e-09,
    "model.coefficients[1]": 5.670729372186933e-10,
    "model.coefficients[2]": -0.40346525062171573,
    "model.coefficients[3]": -0.41956327768843593,
    "model.coefficients[4]": 0.03495469477011954,
    "model.coefficients[5]": -0.0003422495951235843,
    "model.coefficients[6]": 0.008047639269814454,
    "model.coefficients[7]": -0.03091469152597076,
    "model.intercept": 0.3082064933152615,
    "predictions[0]": -0.5030766457514286}
- id: "linear/kahan-sum-at-products-with-print-float32-and-intercept-last"
  reason: "The table is ill-conditioned, and LinearRegression drops singular values below 1e-6 of the largest."
  fails: "differ"
  wrong: 9
  values: {
    "model.coefficients[0]": 6.009505466470639e-10,
    "model.coefficients[1]": -3.4287278571909496e-10,
    "model.coefficients[2]": 2.531929289033782,
    "model.coefficients[3]": 0.10292843132394525,
    "model.coefficients[4]": -0.03987792871324146,
    "model.coefficients[5]": 0.7910058214743604,
    "model.intercept": -3.3484226865320013,
    "predictions[0]": 0.0375629297545097,
    "predictions[1]": -0.5937294006933764}
- id: "linear/last-pivot"
  reason: "The table is ill-conditioned, and LinearRegression drops singular values below 1e-6 of the largest."
  fails: "differ"
  wrong: 6
  values: {
    "model.coefficients[0]": -1.5197348632883738e-10,
    "model.coefficients[1]": -0.025604014760372815,
    "model.coefficients[2]": 0.8884385924147514,
    "model.intercept": 1.3778539435558663,
    "predictions[0]": 1.3960265783174384,
    "predictions[1]": 1.301041899274748}
- id: "linear/last-pivot-with-fused-multiply-add-at-normal"
  reason: "The table is ill-conditioned, and LinearRegression drops singular values below 1e-6 of the largest."
  fails: "differ"
  wrong: 5
  values: {
    "model.coefficients[1]": 0.0,
    "model.intercept": -1090893369.0909085,
    "predictions[0]": 545475184.5454566,
    "predictions[1]": -1090893369.0909085,
    "predictions[2]": -1090893369.0909085}
- id: "linear/last-pivot-with-pairwise-sum-at-normal"
  reason: "The table is ill-conditioned, and LinearRegression drops singular values below 1e-6 of the largest."
  fails: "differ"
  wrong: 9
  values: {
    "model.coefficients[0]": -8.30001705406145e-08,
    "model.coefficients[1]": 3.268233515318474e-08,
    "model.coefficients[2]": 4.8898779649436185e-09,
    "model.coefficients[3]": 7.467167535962008e-09,
    "model.coefficients[4]": -0.3552835258855056,
    "model.coefficients[5]": -12.550988080392672,
    "model.coefficients[6]": 4.1860271253864757e-05,
    "model.coefficients[7]": -8.829607728274286,
    "model.intercept": -1.4544283893562584}
- id: "linear/neumaier-sum-at-normal-or-exact-sum-at-normal"
  reason: "The table is ill-conditioned, and LinearRegression drops singular values below 1e-6 of the largest."
  fails: "differ"
  wrong: 9
  values: {
    "model.coefficients[0]": -1.5079511045761792e-63,
    "model.coefficients[3]": -5.301477570760226e-65,
    "model.coefficients[4]": -7.115926600305626e-64,
    "model.coefficients[6]": -6.321752146763957e-63,
    "model.coefficients[7]": 1.2712596142401869e-64,
    "model.intercept": 39.56909090909091,
    "predictions[0]": 39.56909090909091,
    "predictions[1]": 39.56909090909091,
    "predictions[2]": 39.56909090909091}
- id: "linear/neumaier-sum-at-products-or-exact-sum-at-products-with-back-substitution-sums-first-and-intercept-last"
  reason: "The table is ill-conditioned, and LinearRegression drops singular values below 1e-6 of the largest."
  fails: "differ"
  wrong: 6
  values: {
    "model.coefficients[0]": 4.672641332827687e-68,
    "model.coefficients[2]": -6.220095130180432e-68,
    "model.intercept": -0.09615037026645223,
    "predictions[0]": -0.09615037026645223,
    "predictions[1]": -0.09615037026645223,
    "predictions[2]": -0.09615037026645223}
- id: "linear/not-centred"
  reason: "LinearRegression centres the features, which keeps digits that the normal equations lose."
  fails: "differ"
  wrong: 3
  values: {
    "model.coefficients[0]": 6.214285714285776,
    "model.intercept": -6213.585714285777,
    "predictions[0]": 3.8071428571420256}
- id: "linear/pairwise-sum-at-products-with-print-15-digits-and-intercept-last"
  reason: "The table is ill-conditioned, and LinearRegression drops singular values below 1e-6 of the largest."
  fails: "differ"
  wrong: 10
  values: {
    "model.coefficients[0]": -6.782987656106353e-59,
    "model.coefficients[2]": 1.0193063485115217e-43,
    "model.coefficients[3]": 1.1770648968818513e-58,
    "model.coefficients[5]": -4.804579789764491e-60,
    "model.coefficients[6]": -5.4889089112538806e-58,
    "model.coefficients[7]": -2.139974094804287e-57,
    "model.intercept": -21998286.114286035,
    "predictions[0]": -21998286.114286035,
    "predictions[1]": -21998286.114286035,
    "predictions[2]": -21998286.114286035}
- id: "linear/pairwise-sum-at-substitution-or-eight-lane-sum-at-substitution-with-back-substitution-sums-first-and-kahan-sum-at-normal"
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
- id: "linear/pairwise-sum-at-substitution-with-back-substitution-sums-first"
  reason: "The table is ill-conditioned, and LinearRegression drops singular values below 1e-6 of the largest."
  fails: "differ"
  wrong: 10
  values: {
    "model.coefficients[0]": -3.243841671600559e-64,
    "model.coefficients[2]": -4.213052195867245e-58,
    "model.coefficients[3]": -2.544965646722753e-56,
    "model.coefficients[5]": 2.3149179524635973e-55,
    "model.coefficients[6]": -4.9924422780311486e-55,
    "model.coefficients[7]": -1.6839994606054451e-56,
    "model.coefficients[8]": -2.926658277160753e-56,
    "model.intercept": -8657046648.652143,
    "predictions[0]": -8657046648.652143,
    "predictions[1]": -8657046648.652143}
- id: "linear/starts-from-the-intercept"
  reason: "The terms of a prediction cancel, so their order and last digits decide it."
  fails: "differ"
  wrong: 3
  values: {"predictions[0]": 3.0, "predictions[1]": 6.0, "predictions[2]": 1.0}
- id: "linear/tiny-feature"
  reason: "LinearRegression has no absolute limit on a pivot."
  fails: "differ"
  wrong: 3
  values: {
    "model.coefficients[0]": 14999999.999999998,
    "model.intercept": -0.6666666666666661,
    "predictions": []}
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
- id: "pooled/auc-of-numbers"
  reason: "cross_val_predict gives labels or rankings, not both."
  fails: "unsupported"
- id: "pooled/auc-of-one-class"
  reason: "cross_val_predict gives labels or rankings, not both."
  fails: "unsupported"
- id: "pooled/boosting"
  reason: "cross_val_predict gives labels or rankings, not both."
  fails: "unsupported"
- id: "pooled/dummy-most-frequent"
  reason: "cross_val_predict gives labels or rankings, not both."
  fails: "unsupported"
- id: "pooled/dummy-seed"
  reason: "cross_val_predict gives labels or rankings, not both."
  fails: "unsupported"
- id: "pooled/dummy-stratified"
  reason: "cross_val_predict gives labels or rankings, not both."
  fails: "unsupported"
- id: "pooled/logistic"
  reason: "cross_val_predict gives labels or rankings, not both."
  fails: "unsupported"
- id: "pooled/logistic-c"
  reason: "cross_val_predict gives labels or rankings, not both."
  fails: "unsupported"
- id: "pooled/logistic-standardized"
  reason: "cross_val_predict gives labels or rankings, not both."
  fails: "unsupported"
- id: "pooled/logistic-without-positive"
  reason: "cross_val_predict gives labels or rankings, not both."
  fails: "unsupported"
- id: "pooled/mean-of-labels"
  reason: "cross_val_predict gives labels or rankings, not both."
  fails: "unsupported"
- id: "pooled/negative-label"
  reason: "cross_val_predict gives labels or rankings, not both."
  fails: "unsupported"
- id: "pooled/probability-of-a-half"
  reason: "cross_val_predict gives labels or rankings, not both."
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
- id: "pooled/trains-on-one-class"
  reason: "cross_val_predict gives labels or rankings, not both."
  fails: "unsupported"
- id: "pooled/tree-auc"
  reason: "cross_val_predict gives labels or rankings, not both."
  fails: "unsupported"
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
- id: "report/rounds-as-fixed"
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
- id: "shuffle/wide-seed"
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
- id: "solve/gauss-jordan-or-gauss-jordan-swap-with-print-8-decimals"
  reason: "scikit-learn has no solver of its own."
  fails: "unsupported"
- id: "solve/gauss-jordan-with-print-14-digits"
  reason: "scikit-learn has no solver of its own."
  fails: "unsupported"
- id: "solve/kahan-sum-at-substitution-or-textbook-kahan-sum-at-substitution-with-print-12-decimals-and-back-substitution-sums-first"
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
- id: "solve/long-row"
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
- id: "solve/pairwise-sum-at-substitution-with-print-6-digits-and-back-substitution-sums-first"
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
- id: "solve/short-rhs"
  reason: "scikit-learn has no solver of its own."
  fails: "unsupported"
- id: "solve/singular"
  reason: "scikit-learn has no solver of its own."
  fails: "unsupported"
- id: "solve/singular-with-zeros"
  reason: "scikit-learn has no solver of its own."
  fails: "unsupported"
- id: "solve/small-determinant"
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
- id: "tree/eight-lane-sum-at-gini-with-print-15-digits"
  reason: "scikit-learn's trees cast features to float32, and have other rules for ties."
  fails: "differ"
  wrong: 9
  values: {
    "model.right.left.left.right.left.right.left.feature": 2,
    "model.right.left.left.right.left.right.left.right.label": "f",
    "model.right.left.left.right.left.right.left.threshold": 38.5,
    "model.right.left.left.right.left.right.right.left.label": "j",
    "model.right.left.left.right.right.right.left.feature": 1,
    "model.right.left.left.right.right.right.left.right.label": "e",
    "model.right.left.left.right.right.right.left.threshold": 48.5,
    "predictions[1]": "e",
    "predictions[2]": "j"}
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
  digest: "d009fd02d2fee98f"
  cells: "0p0"
- id: "tree/gini-integer-keys-first-or-neumaier-sum-at-gini-with-print-14-digits"
  reason: "scikit-learn's trees cast features to float32, and have other rules for ties."
  fails: "differ"
  wrong: 21
  values: {
    "model.right.right.left.left.feature": 2,
    "model.right.right.left.left.left.label": "4",
    "model.right.right.left.left.right.label": "0",
    "model.right.right.left.left.threshold": 34.0,
    "model.right.right.left.right.left.feature": 2,
    "model.right.right.left.right.left.left.label": "5",
    "model.right.right.left.right.left.right.feature": 2,
    "model.right.right.left.right.left.right.left.label": "0",
    "model.right.right.left.right.left.right.threshold": 30.5,
    "model.right.right.left.right.left.threshold": 26.0,
    "model.right.right.right.left.right.feature": 1,
    "model.right.right.right.left.right.left.label": "11"}
  digest: "fdd4b16b1dc87cc8"
  cells: "i"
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
- id: "tree/pairwise-sum-at-gini-with-print-15-digits"
  reason: "scikit-learn's trees cast features to float32, and have other rules for ties."
  fails: "differ"
  wrong: 47
  values: {
    "model.right.left.feature": 1,
    "model.right.left.left.impurity": 0.7727272727272726,
    "model.right.left.left.left.feature": "(absent)",
    "model.right.left.left.left.impurity": "(absent)",
    "model.right.left.left.left.label": "10",
    "model.right.left.left.left.left": "(absent)",
    "model.right.left.left.left.right": "(absent)",
    "model.right.left.left.left.threshold": "(absent)",
    "model.right.left.left.right.impurity": 0.7454545454545456,
    "model.right.left.left.right.left.feature": 0,
    "model.right.left.left.right.left.impurity": 0.7166666666666667,
    "model.right.left.left.right.left.label": "(absent)"}
  digest: "da686957c7f78bc1"
  cells: "03631i7"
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
- id: "tree/sum-overflows-downward"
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
