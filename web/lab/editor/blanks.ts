// What a new rule, condition or amount starts as.
import type { Amount, Condition, Rule } from "../../../core/lab/strategy/format.ts";

const COUNTER = "n";

export const CONDITIONS: readonly Condition[] = [
  { test: "come-out" },
  { test: "point-on" },
  { test: "point", in: [6, 8] },
  { test: "new-shooter" },
  { test: "total", in: [7] },
  { test: "amount", bet: "place-6", is: ">=", value: 1 },
  { test: "result", bet: "pass", as: "win" },
  { test: "settled", bet: "place-6", as: "win" },
  { test: "up", family: "come", is: "<", value: 2 },
  { test: "covered", number: 6 },
  { test: "rack", is: "<", value: 5 },
  { test: "net", is: ">=", value: 10 },
  { test: "streak", is: ">=", value: 3 },
  { test: "counter", counter: COUNTER, is: ">=", value: 1 },
  { test: "any", of: [{ test: "come-out" }] },
  { test: "all", of: [{ test: "point-on" }] },
];

export const RULES: readonly Rule[] = [
  { when: [{ test: "point-on" }], do: "bet", on: ["place-6"], amount: 1 },
  { when: [{ test: "come-out" }], do: "take-down", on: ["place"] },
  { do: "call", on: ["place"], working: "on" },
  { when: [{ test: "settled", bet: "pass", as: "win" }], do: "add", counter: COUNTER, value: 1 },
  { when: [{ test: "new-shooter" }], do: "set", counter: COUNTER, value: 0 },
  { when: [{ test: "net", is: "<=", value: -10 }], do: "stop" },
];

export const AMOUNTS = {
  units: 1,
  odds: { odds: "full" },
  ladder: { ladder: [1, 2, 4], win: "reset", lose: 1, top: "reset" },
} satisfies Record<string, Amount>;
