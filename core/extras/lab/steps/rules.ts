// A system as rules, which are all that the adviser and the simulator know.
import { TOTALS } from "../../../games/craps/line.ts";
import { same } from "../../../maths/same.ts";
import type { BetId } from "../../../table/table.ts";
import { isLadder } from "../strategy/amounts.ts";
import { EVERY_BET } from "../strategy/bets.ts";
import type { BetRule, Condition, Fact, Rule } from "../strategy/format.ts";
import { CAUSES, type Cause, type Group, LEAVE_AT, type LeaveAt, type LineBet, type System } from "./format.ts";
import {
  afterIn,
  betsIn,
  countFor,
  goAfter,
  isCome,
  isNumber,
  oddsIn,
  timingOf,
  USUAL_COME_BETS,
  watchedIn,
  whenOf,
  worksComeOuts,
} from "./group.ts";
import { amountOf, moveOf } from "./ladder.ts";

/** The part of a group, or the limit, that a rule was made from. The sentences of a system name theirs too. */
export type Origin = "steps" | "when" | "working" | "sit-out" | Cause | `${LineBet} odds` | `leave at ${LeaveAt}`;

type Made = readonly [Rule, Origin];

/** Each rule comes with its origin and, unless it leaves the table, the place of its group. */
export function rulesFrom({ groups, leave = {}, min }: System): (readonly [Rule, Origin, group?: number])[] {
  const leaving = LEAVE_AT.flatMap((at): Made[] => {
    const value = ((at === "loss" ? -1 : 1) * (leave[at] ?? 0)) / (min ?? 1);
    const [test, is] = [at === "fall" ? "fall" : "net", at === "loss" ? "<=" : ">="] as const;
    return value
      ? [[{ when: [{ test, is, value, ...(!min && { inChips: true }) }], do: "stop" }, `leave at ${at}`]]
      : [];
  });
  const betting = groups.flatMap((group, place) =>
    groupRules(group, place + 1, min).map(([rule, origin]) => [rule, origin, place] as const),
  );
  return [...leaving, ...betting];
}

const whenAll = (conditions: Condition[]): { when?: Condition[] } =>
  conditions.length > 0 ? { when: conditions } : {};

function groupRules(group: Group, number: number, min: number | undefined): Made[] {
  // A line bet, and any other that a throw will settle, is never taken down.
  const standing = betsIn(group).filter((id) => EVERY_BET.get(id)?.staysUp);
  const takeDown = (when: Condition): Rule[] =>
    standing.length > 0 ? [{ when: [when], do: "take-down", on: standing }] : [];

  // The counter holds the shooters that are still to be sat out.
  const counter = `sitting out ${number}`;
  const sitting: Fact = { test: "counter", counter, is: ">", value: 0 };
  const sitsOut = CAUSES.some((cause) => goAfter(group, cause) === "sit-out");
  const nextShooter: Rule = { when: [{ test: "new-shooter" }, sitting], do: "add", counter, value: -1 };
  const playing = sitsOut ? [{ ...sitting, not: true }] : [];

  const { counting, open } = windowOf(group, `throws ${number}`);
  const closing = open.length > 0 ? takeDown({ test: "all", of: open, not: true }) : [];
  const working = worksComeOuts(group) ? betsIn(group).filter(isNumber) : [];
  const from = (origin: Origin, rules: Rule[]): Made[] => rules.map((rule) => [rule, origin]);
  return [
    ...CAUSES.flatMap((cause) => turnRules(group, cause, sitting)),
    ...from("sit-out", sitsOut ? [nextShooter, ...takeDown(sitting)] : []),
    ...from("steps", counting),
    ...from("when", closing),
    ...from("steps", betRules(group, min, playing, open)),
    ...oddsIn(group).flatMap(([line, odds]) => {
      const when = whenAll(isCome(line) ? [] : [{ test: "point-on" }]);
      return from(`${line} odds`, [{ ...when, do: "bet", on: [`${line}-odds`], amount: { odds } }]);
    }),
    ...from("working", working.length > 0 ? [{ do: "call", on: working, working: "on" }] : []),
  ];
}

/** `open` holds while a group is to be on the felt, and `counting` keeps the counter that it reads. */
function windowOf(group: Group, counter: string): { counting: Rule[]; open: Fact[] } {
  const when = whenOf(group);
  if (typeof when === "string") return { counting: [], open: when === "come-out" ? [{ test: when }] : [] };
  const count = (is: "<" | "<=" | ">=", value: number): Fact => ({ test: "counter", counter, is, value });
  // The count stops once it has decided the matter, which keeps the simulator's states few.
  const counting = (restart: Fact, goOn: Fact[]): Rule[] => [
    { when: [restart], do: "set", counter, value: 0 },
    { when: goOn, do: "add", counter, value: 1 },
  ];
  if ("afterPoint" in when) {
    const open: Fact[] = [{ test: "point-on" }, count("<=", when.afterPoint)];
    return { counting: counting({ test: "come-out" }, open), open };
  }
  const missed: Fact = { test: "total", in: TOTALS.filter((total) => !when.without.includes(total)) };
  return {
    counting: counting({ test: "total", in: when.without }, [missed, count("<", when.throws)]),
    open: [count(">=", when.throws)],
  };
}

function turnRules(group: Group, cause: Cause, sitting: Extract<Fact, { test: "counter" }>): Made[] {
  const { hits, throws } = afterIn(group);
  const on = watchedIn(group);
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
  const [go, when] = [goAfter(group, cause), signs[cause]];
  if (go === "sit-out") {
    // At a seven-out this shooter is over, so it is the next who is sat out, unless this one was.
    const [value, unless]: [number, Fact] = cause === "seven-out" ? [2, sitting] : [1, { test: "seven-out" }];
    return [[{ when: [...when, { ...unless, not: true }], do: "set", counter: sitting.counter, value }, "sit-out"]];
  }
  // The ladders move by themselves on a hit or a loss.
  if (!go || cause === "hit" || cause === "loss" || group.steps.length === 1) return [];
  return [[{ when, do: "move", on: betsIn(group), by: moveOf(go) }, cause]];
}

/** One rule for the bets that go up at the same time and climb the same ladder. */
function betRules(group: Group, min: number | undefined, playing: Fact[], open: Fact[]): BetRule[] {
  const rules: BetRule[] = [];
  for (const id of betsIn(group)) {
    const amount = amountOf(group, id, min);
    const counts = countFor(group, id) ? open.filter(({ test }) => test === "counter") : [];
    const when = [...timeOf(group, id, isLadder(amount.amount)), ...counts, ...playing];
    if (isCome(id)) when.push({ test: "up", family: id, is: "<", value: group.comeBets ?? USUAL_COME_BETS });
    const skips = isNumber(id) && group.uncovered && { uncovered: true };
    const rule: BetRule = { ...whenAll(when), do: "bet", on: [], ...amount, ...skips };
    const alike = rules.find((other) => same({ ...other, on: [] }, rule));
    if (alike) alike.on.push(id);
    else rules.push({ ...rule, on: [id] });
  }
  return rules;
}

function timeOf(group: Group, id: BetId, hasSteps: boolean): Condition[] {
  const test = timingOf(group, id);
  if (test === "always") return [];
  // A hardway or a lay that is already up works on the come-out, so its next step cannot wait for a point.
  const mustFollow = hasSteps && test === "point-on" && EVERY_BET.get(id)?.worksOnComeOut;
  return [mustFollow ? { test: "any", of: [{ test }, { test: "amount", bet: id, is: ">", value: 0 }] } : { test }];
}
