# Cases that this port is known to fail, and how. `conformance check --update-known` writes them.
# Add `reason: "..."` to an entry to say why. Updates keep reasons, but not comments.
format: 1
failures:
- id: "grow/debt"
  fails: "differ"
  wrong: 1
  values: {"balances": []}
- id: "grow/tiny-rate"
  fails: "differ"
  wrong: 30
  values: {
    "balances[0]": 100.001100001,
    "balances[1]": 100.00210001200001,
    "balances[2]": 100.00310003300015,
    "balances[3]": 100.00410006400048,
    "balances[4]": 100.00510010500113,
    "balances[5]": 100.00610015600219,
    "balances[6]": 100.00710021700375,
    "balances[7]": 100.00810028800593,
    "balances[8]": 100.00910036900882,
    "balances[9]": 100.01010046001251,
    "balances[10]": 100.01110056101712,
    "balances[11]": 100.01210067202274}
  digest: "d8580b4029382dfa"
  cells: "6555od"
- id: "grow/usual"
  fails: "differ"
  wrong: 30
  values: {
    "balances[0]": 105.00010499999999,
    "balances[1]": 110.25011024999999,
    "balances[2]": 115.76261576249999,
    "balances[3]": 121.550746550625,
    "balances[4]": 127.62828387815625,
    "balances[5]": 134.00969807206408,
    "balances[6]": 140.7101829756673,
    "balances[7]": 147.74569212445067,
    "balances[8]": 155.13297673067322,
    "balances[9]": 162.88962556720688,
    "balances[10]": 171.03410684556724,
    "balances[11]": 179.58581218784562}
  digest: "d8657b6acce731a1"
  cells: "40g1q6"
- id: "shrink/half"
  fails: "unsupported"
