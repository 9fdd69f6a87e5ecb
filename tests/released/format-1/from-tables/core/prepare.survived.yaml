# Written by `conformance generate --data`. Do not edit.
format: 1
profile: "core"
cases:
- id: "prepare/survived"
  op: "prepare"
  why: "The features and targets of evaluate/survived."
  input: {
    "dataset": "survived",
    "csv": "\
      Pclass,Age,Sex,Survived\n\
      3,22,male,0\n\
      1,38,female,1\n\
      3,,female,1\n\
      2,35,male,0\n\
      2,27,female,1\n\
      1,54,male,0\n"}
  expected: {
    "features": [
      [3.0, 22.0, 1.0],
      [1.0, 38.0, 0.0],
      [3.0, 35.2, 0.0],
      [2.0, 35.0, 1.0],
      [2.0, 27.0, 0.0],
      [1.0, 54.0, 1.0]],
    "targets": ["0", "1", "1", "0", "1", "0"]}
# End. Checksum 390973e4.
