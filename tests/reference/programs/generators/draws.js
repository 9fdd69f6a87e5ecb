// Tommy Ettinger's mulberry32, which is in the public domain, in JavaScript's own arithmetic.
const mulberry32 = (a) => () => {
  a = (a + 0x6d2b79f5) | 0;
  let t = Math.imul(a ^ (a >>> 15), a | 1);
  t ^= t + Math.imul(t ^ (t >>> 7), t | 61);
  return (t ^ (t >>> 14)) >>> 0;
};
const bounds = Array(80).fill([1, 2, 3, 10, 16, 1000, 2 ** 30 + 1, 2 ** 30, 2 ** 31 - 1]).flat();
console.log("# Node.js", process.version);
for (const seed of [0, 42, -7, 2 ** 31 - 1, -(2 ** 31), 2 ** 40 + 1]) {
  const show = (name, below, next = mulberry32(seed)) =>
    console.log([name, seed, "ints", ...bounds.map((n) => below(next(), n)).slice(-9)].join(" "));
  show("mulberry32-shuffle", (word, n) => Math.floor((word / 2 ** 32) * n));
  show("mulberry32-remainder", (word, n) => word % n);
}
