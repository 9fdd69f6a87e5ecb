# Written by `conformance generate`. Do not edit.
format: 1
profile: "imbalance"
cases:
- id: "random_doubles/published"
  op: "random_doubles"
  why: "Java's first value for seed 0 is 0.730967787376657."
  input: {"seed": 0, "count": 1}
  expected: {"values": [0.730967787376657]}
- id: "random_doubles/two-states-each"
  op: "random_doubles"
  why: "Each value takes 26 bits of one state and 27 of the next."
  input: {"seed": 42, "count": 20}
  expected: {
    "values": [
      0.7275636800328681, 0.6832234717598454, 0.30871945533265976, 0.27707849007413665,
      0.6655489517945736, 0.9033722646721782, 0.36878291341130565, 0.2757480694417024,
      0.46365357580915334, 0.7829017787900358, 0.9193277828687169, 0.43649097442328655,
      0.7499061812554475, 0.38656687435934867, 0.17737847790937833, 0.5943499108896841,
      0.20976756886633208, 0.825965871887821, 0.17221793768785243, 0.5874273817862956]}
- id: "random_doubles/negative-seed"
  op: "random_doubles"
  why: "A seed is read in two's complement."
  input: {"seed": -7, "count": 3}
  expected: {"values": [0.2691218093260761, 0.6731811902798038, 0.5214896372918163]}
- id: "random_doubles/large-seed"
  op: "random_doubles"
  why: "Only a seed's low 48 bits count."
  input: {"seed": 4503599627370538, "count": 3}
  expected: {"values": [0.7275636800328681, 0.6832234717598454, 0.30871945533265976]}
- id: "random_doubles/none"
  op: "random_doubles"
  why: "A count may be 0."
  input: {"seed": 1, "count": 0}
  expected: {"values": []}
- id: "random_doubles/negative-count"
  op: "random_doubles"
  why: "A count can't be negative."
  input: {"seed": 0, "count": -1}
  refuses: "the count is negative: -1"
# End. Checksum 7a28eb72.
