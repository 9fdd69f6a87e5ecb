profile: finance
shared: {years: 30}
cases:
  - {id: grow/tiny-rate, op: grow, why: 小さい利率, input: {amount: 100, rate: 1e-5}}
  - {id: grow/usual, op: grow, input: {amount: 100, rate: 0.05}}
  - {id: grow/overflow, op: grow, input: {amount: 1e308, rate: 1, years: 1}}
  - {id: grow/nothing, op: grow, input: {amount: 0, rate: 0.05, years: 2}}
  - {id: grow/debt, op: grow, input: {amount: -1, rate: 0.05}}
  - {id: shrink/half, op: shrink, input: {amount: 8, rate: -0.5, years: 2}}
