// What a new rule, condition or amount starts as.
import type { Amount, Condition, Rule } from "../../../../core/extras/lab/strategy/format.ts";

const COUNTER = "n";

/** One of each kind, so that a new kind in the format must be given its own. */
type Blanks<Union, Key extends keyof Union> = { readonly [Kind in Union[Key] & string]: Union & Record<Key, Kind> };

const INSIDE = ["place-5", "place-6", "place-8", "place-9"];

export const CONDITIONS: Blanks<Condition, "test"> = {
  "come-out": { test: "come-out" },
  "point-on": { test: "point-on" },
  point: { test: "point", in: [6, 8] },
  "new-shooter": { test: "new-shooter" },
  "point-made": { test: "point-made" },
  "seven-out": { test: "seven-out" },
  total: { test: "total", in: [7] },
  won: { test: "won", on: INSIDE },
  lost: { test: "lost", on: ["pass"] },
  hits: { test: "hits", on: INSIDE, is: ">=", value: 2 },
  throws: { test: "throws", is: ">=", value: 5 },
  "shooter-net": { test: "shooter-net", is: ">=", value: 2 },
  amount: { test: "amount", bet: "place-6", is: ">=", value: 1 },
  result: { test: "result", bet: "pass", as: "win" },
  settled: { test: "settled", bet: "place-6", as: "win" },
  up: { test: "up", family: "come", is: "<", value: 2 },
  covered: { test: "covered", number: 6 },
  rack: { test: "rack", is: "<", value: 5 },
  net: { test: "net", is: ">=", value: 10 },
  fall: { test: "fall", is: ">=", value: 10 },
  streak: { test: "streak", is: ">=", value: 3 },
  counter: { test: "counter", counter: COUNTER, is: ">=", value: 1 },
  any: { test: "any", of: [{ test: "come-out" }] },
  all: { test: "all", of: [{ test: "point-on" }] },
};

export const RULES: Blanks<Rule, "do"> = {
  bet: { when: [{ test: "point-on" }], do: "bet", on: ["place-6"], amount: { units: 1 } },
  "take-down": { when: [{ test: "come-out" }], do: "take-down", on: ["place"] },
  move: { when: [{ test: "seven-out" }], do: "move", on: ["place"], by: "reset" },
  call: { do: "call", on: ["place"], working: "on" },
  add: { when: [{ test: "point-made" }], do: "add", counter: COUNTER, value: 1 },
  set: { when: [{ test: "new-shooter" }], do: "set", counter: COUNTER, value: 0 },
  stop: { when: [{ test: "net", is: "<=", value: -10 }], do: "stop" },
};

export const AMOUNTS = {
  chips: { units: 1 },
  odds: { odds: "full" },
  sum: { units: 1, win: 1 },
  ladder: { ladder: [{ units: 1 }, { units: 2 }, { units: 4 }], win: "reset", lose: 1, top: "reset" },
} satisfies Record<string, Amount>;
