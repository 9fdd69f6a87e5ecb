# Written by `conformance generate --data`. Do not edit.
format: 1
profile: "core"
cases:
- id: "regression/cinema-fold-0"
  op: "regression"
  why: "The scores of fold 0 of evaluate/cinema."
  input: {"actual": [9400.0, 10930.0], "predicted": [9075.665996168393, 10842.741441860791]}
  expected: {"mse": 56403.30100498736, "rmse": 237.49379150829893, "mae": 205.79628098540798}
- id: "regression/cinema-fold-1"
  op: "regression"
  why: "The scores of fold 1 of evaluate/cinema."
  input: {"actual": [10010.0, 10480.0], "predicted": [10459.284318824566, 10511.943434981293]}
  expected: {"mse": 101438.39109002921, "rmse": 318.49394199894795, "mae": 240.6138769029294}
- id: "regression/cinema-fold-2"
  op: "regression"
  why: "The scores of fold 2 of evaluate/cinema."
  input: {"actual": [9580.0, 10350.0], "predicted": [9772.035244703335, 10201.904843149365]}
  expected: {"mse": 29404.855345441945, "rmse": 171.47843988514109, "mae": 170.06520077698497}
- id: "regression/cinema-fold-3"
  op: "regression"
  why: "The scores of fold 3 of evaluate/cinema."
  input: {"actual": [9650.0], "predicted": [10566.881067321996]}
  expected: {"mse": 840670.8916135224, "rmse": 916.8810673219959, "mae": 916.8810673219959}
- id: "regression/cinema-fold-4"
  op: "regression"
  why: "The scores of fold 4 of evaluate/cinema."
  input: {"actual": [9720.0], "predicted": [9711.42152680379]}
  expected: {"mse": 73.590202378099, "rmse": 8.578473196210325, "mae": 8.578473196210325}
# End. Checksum 125016fd.
