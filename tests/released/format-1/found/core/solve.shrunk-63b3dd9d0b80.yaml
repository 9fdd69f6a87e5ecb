# Written by `conformance fuzz`. Do not edit.
format: 1
profile: "core"
cases:
- id: "solve/shrunk-63b3dd9d0b80"
  op: "solve"
  why: "Shrunk from solve/seed-1-input-0, 12 values to 6."
  input: {"matrix": [[1.0, 1.0], [3.0, 1.0]], "rhs": [0.0, 1.0]}
  expected: {"solution": [0.5, -0.49999999999999994]}
# End. Checksum 4527430b.
