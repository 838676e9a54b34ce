// A strategy's rules as sentences. A {hole} is named for the field that fills it.
import type { Family } from "../../../../games/casino-craps/kinds.ts";
import { betName } from "../../../../words/en/bets.ts";
import { either, listed } from "../../../../words/en/grammar.ts";
import { count } from "../../../../words/numbers.ts";
import type { Comparison, Condition, Ladder, LadderMove, Rule } from "../../strategy/format.ts";

/** A condition's clause, and its clause with `not`. */
type Clause = readonly [yes: string, no: string];

const tests: Readonly<Record<Condition["test"], Clause>> = {
  "come-out": ["it is a come-out", "it is not a come-out"],
  "point-on": ["a point is on", "no point is on"],
  point: ["the point is {in}", "the point is not {in}"],
  "new-shooter": ["the shooter is new", "the shooter is not new"],
  "point-made": ["the point was just made", "no point was just made"],
  "seven-out": ["the last throw was a seven-out", "the last throw was no seven-out"],
  total: ["the last total was {in}", "the last total was not {in}"],
  won: ["{on} just won", "there was no win just now on {on}"],
  lost: ["{on} just lost", "there was no loss just now on {on}"],
  hits: ["this shooter's hits on {on} are {is} {value}", "this shooter's hits on {on} are not {is} {value}"],
  throws: ["this shooter's throws are {is} {value}", "this shooter's throws are not {is} {value}"],
  "shooter-net": ["your net on this shooter is {is} {value}", "your net on this shooter is not {is} {value}"],
  amount: ["{bet} has {is} {value} on it", "{bet} does not have {is} {value} on it"],
  result: ["the last result of {bet} was {as}", "the last result of {bet} was not {as}"],
  settled: ["{bet} just had {as}", "{bet} did not just have {as}"],
  up: ["your {family} bets number {is} {value}", "your {family} bets do not number {is} {value}"],
  covered: ["Pass or Come covers the {number}", "neither Pass nor Come covers the {number}"],
  rack: ["your rack is {is} {value}", "your rack is not {is} {value}"],
  net: ["your net is {is} {value}", "your net is not {is} {value}"],
  fall: ["you are {is} {value} below your best", "you are not {is} {value} below your best"],
  streak: ["your losing streak is {is} {value}", "your losing streak is not {is} {value}"],
  counter: ["the counter {counter} is {is} {value}", "the counter {counter} is not {is} {value}"],
  any: ["any of these holds {of}", "none of these holds {of}"],
  all: ["all of these hold {of}", "not all of these hold {of}"],
};

const actions: Readonly<Record<Exclude<Rule["do"], "bet">, string>> = {
  "take-down": "take down {on}",
  move: "{by} on the ladder of {on}",
  call: "leave {on} {working}",
  add: "add {value} to the counter {counter}",
  set: "set the counter {counter} to {value}",
  stop: "stop playing",
};

function move(rungs: LadderMove): string {
  if (rungs === "reset") return "start again";
  return rungs === 0 ? "stay" : `go ${rungs > 0 ? "up" : "down"} ${count(Math.abs(rungs))}`;
}

/** The families that are not named as their bet is. */
const families: Partial<Record<Family, string>> = { hard: "Hardway", prop: "one-throw", sweep: "Small, Tall and All" };

export const rules = {
  rule: (when: readonly string[], deed: string): string =>
    when.length > 0 ? `When ${when.join(" and ")}, ${deed}.` : `Before every throw, ${deed}.`,
  sentences: (sentences: readonly string[]) => sentences.join(" "),
  tests,
  actions,
  bet: betName,
  listed,
  either,
  group: (clauses: readonly string[]) => `(${clauses.join("; ")})`,
  quoted: (name: string) => `“${name}”`,
  stakes: (stakes: readonly (readonly [amount: string, bets: string])[]) =>
    `bet ${stakes.map(([amount, bets]) => `on ${bets}: ${amount}`).join("; and ")}`,
  back: (bets: string, multiple: string) => `back ${bets} with ${multiple} odds`,
  multiple: (odds: number | "full"): string => (odds === "full" ? "full" : `${odds}×`),
  terms: { stake: "the stake", win: "the last win", fall: "the fall from your best" },
  times: (factor: string, term: string) => (factor === "1" ? term : `${factor} × ${term}`),
  sum: (terms: readonly (readonly [term: string, isTaken: boolean])[]) =>
    terms.map(([term, isTaken], place) => `${isTaken ? "minus " : place > 0 ? "plus " : ""}${term}`).join(" "),
  most: (sum: string) => `at most ${sum}`,
  round: { up: "rounded up", nearest: "to the nearest proper stake", down: "rounded down", none: "in whole chips" },
  presses: {
    same: "the same",
    press: "a press",
    "half-press": "a half press",
    "power-press": "a power press",
    "press-6-8": "half of what it pays added",
  },
  onlyWon: "changed only when it wins",
  provided: (sum: string, provisos: readonly string[]) =>
    provisos.length > 0 ? `${sum} (${provisos.join("; ")})` : sum,
  rungs: (rungs: readonly string[]) => rungs.join(rungs.length > 3 ? ", " : ", then "),
  ladder: (win: string, lose: string, top: string) =>
    `After a win ${win}, after a loss ${lose}, and past the last amount ${top}.`,
  move,
  top(top: NonNullable<Ladder["top"]>): string {
    if (top === "rise") return "keep rising by the last difference";
    return typeof top === "number" ? `go back to rung ${count(top)}` : move(top === "stay" ? 0 : top);
  },
  follows: (bets: string) => `It goes by the wins and losses of ${bets}.`,
  first: (many: number) => `, keeping only the first ${count(many)} up`,
  uncovered: ", skipping numbers that Pass or Come covers",
  is: { "<": "less than", "<=": "at most", "=": "exactly", ">=": "at least", ">": "more than" } satisfies Record<
    Comparison,
    string
  >,
  as: { win: "a win", lose: "a loss", push: "a push" },
  working: { on: "called on", off: "called off", usual: "working as usual" },
  families,
  every: (family: string) => `every ${family} bet`,
};

export type RuleWords = typeof rules;
