// A system's steps are the rungs of a ladder on each of its bets, so the adviser and the simulator know only rules.
import { same } from "../../../maths/same.ts";
import type { BetId } from "../../../table/table.ts";
import { unitOn } from "../strategy/amounts.ts";
import { EVERY_BET } from "../strategy/bets.ts";
import type { BetRule, Condition, LadderMove, Rule, Sum } from "../strategy/format.ts";
import {
  CAUSES,
  type Cause,
  type Go,
  LEAVE_AT,
  type LeaveAt,
  type LineBet,
  type Press,
  type System,
} from "./format.ts";
import {
  afterIn,
  betsIn,
  goAfter,
  isCome,
  isLayout,
  isNumber,
  layoutAt,
  oddsIn,
  playsComeOuts,
  skipsCovered,
  timingOf,
  USUAL_COME_BETS,
  watchedIn,
} from "./system.ts";

/** The part of a system that a rule was made from. Which of its steps applies is the rung of the rule's ladder. */
export type Origin =
  | { readonly from: "steps" | "working" | "sitting-out" }
  | { readonly from: "odds"; readonly line: LineBet }
  | { readonly from: "after"; readonly cause: Cause }
  | { readonly from: "leave"; readonly at: LeaveAt };

type Made = readonly [Rule, Origin];

const PAIR = ["place-6", "place-8"];

const NOTHING: Sum = { chips: 0 };

const PRESSED: Readonly<Record<Press, Sum>> = {
  same: { stake: 1 },
  press: { stake: 2, only: "won" },
  "half-press": { stake: 1, win: 0.5, round: "nearest", only: "won" },
  "power-press": { stake: 1, win: 1, only: "won" },
  "press-6-8": { stake: 1, win: 0.5, round: "down" },
};

/** The shooters that are still to be sat out. */
const SITTING_OUT = "sitting out";
const sittingOut = (is: "=" | ">"): Condition => ({ test: "counter", counter: SITTING_OUT, is, value: 0 });

const whenAll = (conditions: Condition[]): { when?: Condition[] } =>
  conditions.length > 0 ? { when: conditions } : {};

export function rulesFrom(system: System): Made[] {
  const turns = turnRules(system);
  const sitsOut = turns.some(([rule]) => rule.do === "set");
  const playing = sitsOut ? [sittingOut("=")] : [];
  return [
    ...leavingRules(system),
    ...turns,
    ...(sitsOut ? sittingRules(system) : []),
    ...betRules(system, playing).map((rule): Made => [rule, { from: "steps" }]),
    ...oddsIn(system).map(([line, odds]): Made => {
      const when = whenAll(isCome(line) ? [] : [{ test: "point-on" }]);
      return [
        { ...when, do: "bet", on: [`${line}-odds`], amount: { odds } },
        { from: "odds", line },
      ];
    }),
    ...workingRules(system),
  ];
}

function leavingRules({ leave = {}, min }: System): Made[] {
  return LEAVE_AT.flatMap((at): Made[] => {
    const value = (leave[at] ?? 0) / min;
    const reached = {
      profit: { test: "net", is: ">=", value },
      loss: { test: "net", is: "<=", value: -value },
      fall: { test: "fall", is: ">=", value },
    } as const;
    return value
      ? [
          [
            { when: [reached[at]], do: "stop" },
            { from: "leave", at },
          ],
        ]
      : [];
  });
}

function turnRules(system: System): Made[] {
  const { hits, throws } = afterIn(system);
  const on = watchedIn(system);
  const won: Condition = { test: "won", on };
  const signs: Record<Cause, Condition[]> = {
    hit: [won],
    loss: [
      { test: "lost", on },
      { ...won, not: true },
    ],
    hits: [won, { test: "hits", on, is: "=", value: hits?.count ?? 0 }],
    throws: [{ test: "throws", is: "=", value: throws?.count ?? 0 }],
    "point-made": [{ test: "point-made" }],
    "seven-out": [{ test: "seven-out" }],
  };
  return CAUSES.flatMap((cause): Made[] => {
    const [go, when] = [goAfter(system, cause), signs[cause]];
    const origin = { from: "after", cause } as const;
    if (go === "sit-out") {
      // At a seven-out this shooter is over, so it is the next who is sat out, unless this one was.
      const [value, unless] = cause === "seven-out" ? [2, [sittingOut("=")]] : [1, []];
      return [[{ when: [...when, ...unless], do: "set", counter: SITTING_OUT, value }, origin]];
    }
    // The ladders move by themselves on a hit or a loss.
    if (!go || cause === "hit" || cause === "loss" || system.steps.length === 1) return [];
    return [[{ when, do: "move", on: betsIn(system), by: go === "again" ? "reset" : go }, origin]];
  });
}

/** A line bet, and any other that a throw will settle, is left to its fate. */
function sittingRules(system: System): Made[] {
  const standing = betsIn(system).filter((id) => EVERY_BET.get(id)?.staysUp);
  const rules: Rule[] = [
    { when: [{ test: "new-shooter" }, sittingOut(">")], do: "add", counter: SITTING_OUT, value: -1 },
  ];
  if (standing.length > 0) rules.push({ when: [sittingOut(">")], do: "take-down", on: standing });
  return rules.map((rule) => [rule, { from: "sitting-out" }]);
}

function workingRules(system: System): Made[] {
  const on = playsComeOuts(system) ? betsIn(system).filter(isNumber) : [];
  return on.length > 0 ? [[{ do: "call", on, working: "on" }, { from: "working" }]] : [];
}

/** One rule for the bets that go up at the same time and climb the same ladder. */
function betRules(system: System, playing: readonly Condition[]): BetRule[] {
  const rules: BetRule[] = [];
  for (const id of betsIn(system)) {
    const timing = timingOf(system, id);
    const when: Condition[] = timing === "always" ? [...playing] : [{ test: timing }, ...playing];
    if (isCome(id)) when.push({ test: "up", family: id, is: "<", value: system.comeBets ?? USUAL_COME_BETS });
    const skips = isNumber(id) && skipsCovered(system) && { uncovered: true };
    const rule: BetRule = { ...whenAll(when), do: "bet", on: [], ...amountOf(system, id), ...skips };
    const alike = rules.find((other) => same({ ...other, on: [] }, rule));
    if (alike) alike.on.push(id);
    else rules.push({ ...rule, on: [id] });
  }
  return rules;
}

function amountOf(system: System, id: BetId): Pick<BetRule, "amount" | "follows"> {
  const { each, loop, steps } = system;
  const watched = watchedIn(system);
  const ladder = steps.map((_, step) => rungOf(system, id, step));
  const [first = NOTHING] = ladder;
  if (ladder.every((rung) => same(rung, first)) || (each && !watched.includes(id))) return { amount: first };

  const { hit, loss } = afterIn(system);
  const moveOf = (go: Go): LadderMove => (go === "again" ? "reset" : go === "sit-out" ? 0 : go);
  const amount = { ladder, win: moveOf(hit), lose: moveOf(loss), ...(loop && { top: loop }) };
  if (!each) return watched.length === 1 && watched[0] === id ? { amount } : { amount, follows: watched };
  return steps.includes("press-6-8") && PAIR.includes(id) ? { amount, follows: PAIR } : { amount };
}

export function rungOf(system: System, id: BetId, index: number): Sum {
  const step = system.steps[index];
  const chips = layoutAt(system, index)[id];
  const bet = EVERY_BET.get(id);
  if (!chips || !bet) return NOTHING;
  const isPressed = system.steps.some((each) => !isLayout(each) && each !== "same") && watchedIn(system).includes(id);
  if (!step || isLayout(step) || !isPressed) return { units: chips / unitOn(bet, system.min) };
  return PRESSED[step === "press-6-8" && !PAIR.includes(id) ? "same" : step];
}
