<?xml version="1.0" encoding="UTF-8"?>
<testsuites>
  <testsuite name="right" package="conformance" id="0" timestamp="2027-01-02T17:06:35" tests="6" failures="0" errors="0" skipped="0" hostname="localhost" time="0">
    <properties />
    <testcase name="grow/tiny-rate" classname="right.grow" time="0" />
    <testcase name="grow/usual" classname="right.grow" time="0" />
    <testcase name="grow/overflow" classname="right.grow" time="0" />
    <testcase name="grow/nothing" classname="right.grow" time="0" />
    <testcase name="grow/debt" classname="right.grow" time="0" />
    <testcase name="shrink/half" classname="right.shrink" time="0" />
    <system-out>right: 6 agree</system-out>
    <system-err />
  </testsuite>
  <testsuite name="exact" package="conformance" id="1" timestamp="2027-01-02T17:06:35" tests="6" failures="0" errors="0" skipped="4" hostname="localhost" time="0">
    <properties />
    <testcase name="grow/tiny-rate" classname="exact.grow" time="0">
      <skipped type="known_failure" message="known failure">grow/tiny-rate: known failure
  Why this case: 小さい利率
  balances[0]
    expected 100.001
    actual   100.001100001   7.0e+09 ULP, relative 1e-06
                    ^^^^^^
  balances[1]
    expected 100.00200001000002
    actual   100.00210001200001   7.0e+09 ULP, relative 1e-06
                    ^^^^^^^^^^^
  balances[2]
    expected 100.00300003000012
    actual   100.00310003300015   7.0e+09 ULP, relative 1e-06
                    ^^^^^^^^^^^
  balances[3]
    expected 100.00400006000044
    actual   100.00410006400048   7.0e+09 ULP, relative 1e-06
                    ^^^^^^^^^^^
  balances[4]
    expected 100.00500010000104
    actual   100.00510010500113   7.0e+09 ULP, relative 1e-06
                    ^^^^^^^^^^^
  balances[5]
    expected 100.00600015000205
    actual   100.00610015600219   7.0e+09 ULP, relative 1e-06
                    ^^^^^^^^^^^
  balances[6]
    expected 100.00700021000355
    actual   100.00710021700375   7.0e+09 ULP, relative 1e-06
                    ^^^^^^^^^^^
  balances[7]
    expected 100.00800028000566
    actual   100.00810028800593   7.0e+09 ULP, relative 1e-06
                    ^^^^^^^^^^^
  balances[8]
    expected 100.00900036000847
    actual   100.00910036900882   7.0e+09 ULP, relative 1e-06
                    ^^^^^^^^^^^
  balances[9]
    expected 100.01000045001207
    actual   100.01010046001251   7.0e+09 ULP, relative 1e-06
                    ^^^^^^^^^^^
  balances[10]
    expected 100.01100055001658
    actual   100.01110056101712   7.0e+09 ULP, relative 1e-06
                    ^^^^^^^^^^^
  balances[11]
    expected 100.01200066002208
    actual   100.01210067202274   7.0e+09 ULP, relative 1e-06
                    ^^^^^^^^^^^
  balances[12]
    expected 100.01300078002869
    actual   100.01310079302947   7.0e+09 ULP, relative 1e-06
                    ^^^^^^^^^^^
  balances[13]
    expected 100.0140009100365
    actual   100.01410092403741   7.0e+09 ULP, relative 1e-06
                    ^^^^^^^^^^^
  balances[14]
    expected 100.01500105004561
    actual   100.01510106504665   7.0e+09 ULP, relative 1e-06
                    ^^^^^^^^^^^
  balances[15]
    expected 100.01600120005612
    actual   100.01610121605732   7.0e+09 ULP, relative 1e-06
                    ^^^^^^^^^^^
  balances[16]
    expected 100.01700136006814
    actual   100.0171013770695    7.0e+09 ULP, relative 1e-06
                    ^^^^^^^^^^^
  balances[17]
    expected 100.01800153008175
    actual   100.01810154808327   7.0e+09 ULP, relative 1e-06
                    ^^^^^^^^^^^
  balances[18]
    expected 100.01900171009706
    actual   100.01910172909876   7.0e+09 ULP, relative 1e-06
                    ^^^^^^^^^^^
  balances[29]
    expected 100.03000435040624
    actual   100.03010438041059   7.0e+09 ULP, relative 1e-06
                    ^^^^^^^^^^^
  and 10 more values</skipped>
    </testcase>
    <testcase name="grow/usual" classname="exact.grow" time="0">
      <skipped type="known_failure" message="known failure">grow/usual: known failure
  balances[0]
    expected 105.0
    actual   105.00010499999999   7.4e+09 ULP, relative 1e-06
                    ^^^^^^^^^^^
  balances[1]
    expected 110.25
    actual   110.25011024999999   7.8e+09 ULP, relative 1e-06
                    ^^^^^^^^^^^
  balances[2]
    expected 115.7625
    actual   115.76261576249999   8.1e+09 ULP, relative 1e-06
                    ^^^^^^^^^^^
  balances[3]
    expected 121.55062500000001
    actual   121.550746550625     8.6e+09 ULP, relative 1e-06
                    ^^^^^^^^^^^
  balances[4]
    expected 127.62815625000002
    actual   127.62828387815625   9.0e+09 ULP, relative 1e-06
                    ^^^^^^^^^^^
  balances[5]
    expected 134.00956406250003
    actual   134.00969807206408   4.7e+09 ULP, relative 1e-06
                    ^^^^^^^^^^^
  balances[6]
    expected 140.71004226562505
    actual   140.7101829756673    5.0e+09 ULP, relative 1e-06
                    ^^^^^^^^^^^
  balances[7]
    expected 147.74554437890632
    actual   147.74569212445067   5.2e+09 ULP, relative 1e-06
                    ^^^^^^^^^^^
  balances[8]
    expected 155.13282159785163
    actual   155.13297673067322   5.5e+09 ULP, relative 1e-06
                    ^^^^^^^^^^^
  balances[9]
    expected 162.8894626777442
    actual   162.88962556720688   5.7e+09 ULP, relative 1e-06
                    ^^^^^^^^^^^
  balances[10]
    expected 171.03393581163144
    actual   171.03410684556724   6.0e+09 ULP, relative 1e-06
                   ^^^^^^^^^^^^
  balances[11]
    expected 179.58563260221302
    actual   179.58581218784562   6.3e+09 ULP, relative 1e-06
                    ^^^^^^^^^^^
  balances[12]
    expected 188.56491423232367
    actual   188.5651027972379    6.6e+09 ULP, relative 1e-06
                   ^^^^^^^^^^^^
  balances[13]
    expected 197.99315994393987
    actual   197.9933579370998    7.0e+09 ULP, relative 1e-06
                    ^^^^^^^^^^^
  balances[14]
    expected 207.89281794113688
    actual   207.8930258339548    7.3e+09 ULP, relative 1e-06
                   ^^^^^^^^^^^^
  balances[15]
    expected 218.28745883819374
    actual   218.28767712565255   7.7e+09 ULP, relative 1e-06
                    ^^^^^^^^^^^
  balances[16]
    expected 229.20183178010345
    actual   229.2020609819352    8.1e+09 ULP, relative 1e-06
                   ^^^^^^^^^^^^
  balances[17]
    expected 240.66192336910862
    actual   240.66216403103198   8.5e+09 ULP, relative 1e-06
                   ^^^^^^^^^^^^
  balances[18]
    expected 252.69501953756406
    actual   252.6952722325836    8.9e+09 ULP, relative 1e-06
                    ^^^^^^^^^^^
  balances[19]
    expected 265.32977051444226
    actual   265.3300358442128    4.7e+09 ULP, relative 1e-06
                  ^^^^^^^^^^^^^
  and 10 more values</skipped>
    </testcase>
    <testcase name="grow/overflow" classname="exact.grow" time="0" />
    <testcase name="grow/nothing" classname="exact.grow" time="0" />
    <testcase name="grow/debt" classname="exact.grow" time="0">
      <skipped type="known_failure" message="known failure">grow/debt: known failure
  Gave an output, but must answer with an error: a debt</skipped>
    </testcase>
    <testcase name="shrink/half" classname="exact.shrink" time="0">
      <skipped type="known_failure" message="known failure">shrink/half: known failure
  Not written yet.</skipped>
    </testcase>
    <system-out>exact: 2 agree, 4 known failures</system-out>
    <system-err />
  </testsuite>
  <testsuite name="tolerant" package="conformance" id="2" timestamp="2027-01-02T17:06:35" tests="6" failures="0" errors="0" skipped="4" hostname="localhost" time="0">
    <properties />
    <testcase name="grow/tiny-rate" classname="tolerant.grow" time="0">
      <skipped type="known_failure" message="known failure">grow/tiny-rate: known failure
  Why this case: 小さい利率
  balances[0]
    expected 100.001
    actual   100.001100001   7.0e+09 ULP, relative 1e-06
                    ^^^^^^
  balances[1]
    expected 100.00200001000002
    actual   100.00210001200001   7.0e+09 ULP, relative 1e-06
                    ^^^^^^^^^^^
  balances[2]
    expected 100.00300003000012
    actual   100.00310003300015   7.0e+09 ULP, relative 1e-06
                    ^^^^^^^^^^^
  balances[3]
    expected 100.00400006000044
    actual   100.00410006400048   7.0e+09 ULP, relative 1e-06
                    ^^^^^^^^^^^
  balances[4]
    expected 100.00500010000104
    actual   100.00510010500113   7.0e+09 ULP, relative 1e-06
                    ^^^^^^^^^^^
  balances[5]
    expected 100.00600015000205
    actual   100.00610015600219   7.0e+09 ULP, relative 1e-06
                    ^^^^^^^^^^^
  balances[6]
    expected 100.00700021000355
    actual   100.00710021700375   7.0e+09 ULP, relative 1e-06
                    ^^^^^^^^^^^
  balances[7]
    expected 100.00800028000566
    actual   100.00810028800593   7.0e+09 ULP, relative 1e-06
                    ^^^^^^^^^^^
  balances[8]
    expected 100.00900036000847
    actual   100.00910036900882   7.0e+09 ULP, relative 1e-06
                    ^^^^^^^^^^^
  balances[9]
    expected 100.01000045001207
    actual   100.01010046001251   7.0e+09 ULP, relative 1e-06
                    ^^^^^^^^^^^
  balances[10]
    expected 100.01100055001658
    actual   100.01110056101712   7.0e+09 ULP, relative 1e-06
                    ^^^^^^^^^^^
  balances[11]
    expected 100.01200066002208
    actual   100.01210067202274   7.0e+09 ULP, relative 1e-06
                    ^^^^^^^^^^^
  balances[12]
    expected 100.01300078002869
    actual   100.01310079302947   7.0e+09 ULP, relative 1e-06
                    ^^^^^^^^^^^
  balances[13]
    expected 100.0140009100365
    actual   100.01410092403741   7.0e+09 ULP, relative 1e-06
                    ^^^^^^^^^^^
  balances[14]
    expected 100.01500105004561
    actual   100.01510106504665   7.0e+09 ULP, relative 1e-06
                    ^^^^^^^^^^^
  balances[15]
    expected 100.01600120005612
    actual   100.01610121605732   7.0e+09 ULP, relative 1e-06
                    ^^^^^^^^^^^
  balances[16]
    expected 100.01700136006814
    actual   100.0171013770695    7.0e+09 ULP, relative 1e-06
                    ^^^^^^^^^^^
  balances[17]
    expected 100.01800153008175
    actual   100.01810154808327   7.0e+09 ULP, relative 1e-06
                    ^^^^^^^^^^^
  balances[18]
    expected 100.01900171009706
    actual   100.01910172909876   7.0e+09 ULP, relative 1e-06
                    ^^^^^^^^^^^
  balances[29]
    expected 100.03000435040624
    actual   100.03010438041059   7.0e+09 ULP, relative 1e-06
                    ^^^^^^^^^^^
  and 10 more values</skipped>
    </testcase>
    <testcase name="grow/usual" classname="tolerant.grow" time="0">
      <skipped type="known_failure" message="known failure">grow/usual: known failure
  balances[0]
    expected 105.0
    actual   105.00010499999999   7.4e+09 ULP, relative 1e-06
                    ^^^^^^^^^^^
  balances[1]
    expected 110.25
    actual   110.25011024999999   7.8e+09 ULP, relative 1e-06
                    ^^^^^^^^^^^
  balances[2]
    expected 115.7625
    actual   115.76261576249999   8.1e+09 ULP, relative 1e-06
                    ^^^^^^^^^^^
  balances[3]
    expected 121.55062500000001
    actual   121.550746550625     8.6e+09 ULP, relative 1e-06
                    ^^^^^^^^^^^
  balances[4]
    expected 127.62815625000002
    actual   127.62828387815625   9.0e+09 ULP, relative 1e-06
                    ^^^^^^^^^^^
  balances[5]
    expected 134.00956406250003
    actual   134.00969807206408   4.7e+09 ULP, relative 1e-06
                    ^^^^^^^^^^^
  balances[6]
    expected 140.71004226562505
    actual   140.7101829756673    5.0e+09 ULP, relative 1e-06
                    ^^^^^^^^^^^
  balances[7]
    expected 147.74554437890632
    actual   147.74569212445067   5.2e+09 ULP, relative 1e-06
                    ^^^^^^^^^^^
  balances[8]
    expected 155.13282159785163
    actual   155.13297673067322   5.5e+09 ULP, relative 1e-06
                    ^^^^^^^^^^^
  balances[9]
    expected 162.8894626777442
    actual   162.88962556720688   5.7e+09 ULP, relative 1e-06
                    ^^^^^^^^^^^
  balances[10]
    expected 171.03393581163144
    actual   171.03410684556724   6.0e+09 ULP, relative 1e-06
                   ^^^^^^^^^^^^
  balances[11]
    expected 179.58563260221302
    actual   179.58581218784562   6.3e+09 ULP, relative 1e-06
                    ^^^^^^^^^^^
  balances[12]
    expected 188.56491423232367
    actual   188.5651027972379    6.6e+09 ULP, relative 1e-06
                   ^^^^^^^^^^^^
  balances[13]
    expected 197.99315994393987
    actual   197.9933579370998    7.0e+09 ULP, relative 1e-06
                    ^^^^^^^^^^^
  balances[14]
    expected 207.89281794113688
    actual   207.8930258339548    7.3e+09 ULP, relative 1e-06
                   ^^^^^^^^^^^^
  balances[15]
    expected 218.28745883819374
    actual   218.28767712565255   7.7e+09 ULP, relative 1e-06
                    ^^^^^^^^^^^
  balances[16]
    expected 229.20183178010345
    actual   229.2020609819352    8.1e+09 ULP, relative 1e-06
                   ^^^^^^^^^^^^
  balances[17]
    expected 240.66192336910862
    actual   240.66216403103198   8.5e+09 ULP, relative 1e-06
                   ^^^^^^^^^^^^
  balances[18]
    expected 252.69501953756406
    actual   252.6952722325836    8.9e+09 ULP, relative 1e-06
                    ^^^^^^^^^^^
  balances[19]
    expected 265.32977051444226
    actual   265.3300358442128    4.7e+09 ULP, relative 1e-06
                  ^^^^^^^^^^^^^
  and 10 more values</skipped>
    </testcase>
    <testcase name="grow/overflow" classname="tolerant.grow" time="0" />
    <testcase name="grow/nothing" classname="tolerant.grow" time="0" />
    <testcase name="grow/debt" classname="tolerant.grow" time="0">
      <skipped type="known_failure" message="known failure">grow/debt: known failure
  Gave an output, but must answer with an error: a debt</skipped>
    </testcase>
    <testcase name="shrink/half" classname="tolerant.shrink" time="0">
      <skipped type="known_failure" message="known failure">shrink/half: known failure</skipped>
    </testcase>
    <system-out>tolerant: 2 agree, 4 known failures</system-out>
    <system-err />
  </testsuite>
  <testsuite name="live" package="conformance" id="3" timestamp="2027-01-02T17:06:35" tests="1" failures="0" errors="0" skipped="0" hostname="localhost" time="0">
    <properties />
    <testcase name="solve/shrunk-63b3dd9d0b80" classname="live.solve" time="0" />
    <system-out>live: 1 agrees</system-out>
    <system-err />
  </testsuite>
</testsuites>
