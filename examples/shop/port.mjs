// shop.py in JavaScript, as one would first write it.
import { createInterface } from "node:readline";

const shop = {
  total({ items, tax_percent }) {
    const net = items.reduce((sum, item) => sum + item.price * item.count, 0);
    return Math.round(net * (100 + tax_percent));
  },

  shipping({ weight }) {
    if (weight <= 0) throw new Error("a parcel weighs something");
    return weight < 2 ? 4.9 : 6.5 + 0.8 * Math.ceil(weight - 2);
  },

  instalment({ amount, rate, months }) {
    if (amount <= 0 || rate <= 0 || months < 1) throw new Error("not a loan");
    const monthly = rate / 12;
    const growth = (1 + monthly) ** months;
    return (amount * monthly * growth) / (growth - 1);
  },

  median_price({ prices }) {
    if (prices.length === 0) throw new Error("there are no prices");
    const ordered = [...prices].sort();
    const middle = Math.floor(ordered.length / 2);
    return ordered.length % 2 ? ordered[middle] : (ordered[middle - 1] + ordered[middle]) / 2;
  },

  weekday: ({ today, days_later }) => (today + days_later) % 7,
};

// The whole adapter: a line of JSON in, a line of JSON out.
for await (const line of createInterface({ input: process.stdin })) {
  const { id, op, input } = JSON.parse(line);
  try {
    const answer = op in shop ? { output: shop[op](input) } : { unsupported: true };
    console.log(JSON.stringify({ id, ...answer }));
  } catch (error) {
    console.log(JSON.stringify({ id, error: error.message }));
  }
}
