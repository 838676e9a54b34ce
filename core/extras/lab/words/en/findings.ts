// What both the page and the command say of an experiment.

import { counted, listed } from "../../../../words/en/grammar.ts";
import { count } from "../../../../words/numbers.ts";
import type { Multiple } from "../../multiples.ts";
import { type Problem, problemText } from "../../problem.ts";
import type { ReadAs } from "../../rolls/roll.ts";
import type { RefusedBet } from "../../strategy/refused.ts";
import { problems } from "./problems.ts";

/** A figure as it is to be read, and the strategies that have it. */
interface End {
  readonly figure: string;
  readonly names: readonly string[];
}

/** With no `high`, all are alike. */
export interface Range {
  readonly low: End;
  readonly high?: End;
}

const whose = ({ names }: End): string =>
  names.length > 2 ? `${names[0]} and ${names.length - 1} more` : listed(names);

function ranging({ low, high }: Range): string {
  if (high) return `from ${low.figure} (${whose(low)}) to ${high.figure} (${whose(high)})`;
  return low.names.length > 1 ? `about ${low.figure} with any of these` : `${low.figure} with ${whose(low)}`;
}

const is = (range: Range): string => `${range.high ? "ranges" : "is"} ${ranging(range)}`;

const REFUSED_FOR: Readonly<Record<RefusedBet["reason"], string>> = {
  notHere: "not offered",
  belowMinimum: "under the minimum",
  aboveMaximum: "over the maximum",
  closed: "asked for only when it cannot be made",
  needsFlat: "no bet to stand behind",
};

const quoted = (text: string): string => `"${text}"`;

export const labFindings = {
  time: (hours: number) =>
    hours < 1 ? counted(Math.max(1, Math.round(hours * 60)), "minute") : counted(Number(hours.toFixed(1)), "hour"),
  timed: (time: string, throws: number) => `${time} (${counted(throws, "throw")})`,
  shooters: (many: number) => counted(many, "shooter"),
  multiple: (multiple: Multiple) => (multiple === 0 ? "no odds" : `${multiple}× odds`),
  risks: { short: "running short", shortOrBehind: "running short or leaving behind" },
  answers: {
    lasts: (chips: number, length: string, risk: string, range: Range) =>
      `With ${counted(chips, "chip")} for ${length}, the chance of ${risk} ${is(range)}.`,
    goal: (chips: number, goal: number, length: string, range: Range) =>
      `Given up to ${length}, the chance of turning ${count(chips)} into ${count(goal)} ${is(range)}.`,
    shooters: (shooters: number, throws: string, range: Range) =>
      `${shooters === 1 ? "One shooter throws" : `${count(shooters)} shooters throw`} ${throws} times on average, and the worst hand seen lost ${ranging(range)}.`,
    odds: (
      hourly: string | null,
      chips: number,
      length: string,
      risk: string,
      [none, most]: readonly [string, string],
      limit: string,
    ) =>
      `${hourly ? `An hour costs ${hourly} at every multiple` : "Odds carry no edge"}, so take what you can bear: with ${counted(chips, "chip")} for ${length}, the chance of ${risk} is ${none} with no odds and ${most} with ${limit}.`,
  },
  noAnswer: "This question has no answer for these strategies at this table.",
  refused: (bets: readonly string[], reason: RefusedBet["reason"]) =>
    `This table never takes its ${listed(bets)} (${REFUSED_FOR[reason]}).`,
  notRanked: "It is not ranked.",
  capped: (share: string) => `A stake was cut to the table's maximum in ${share} of sessions.`,
  cappedOnce: "A stake was cut to the table's maximum.",
  noBets: "No bet of it was settled: the bankroll is too small, or the session too short.",
  noNeeds: "It bets by what is in its rack, so there is no one amount to bring.",
  noHourly: {
    unsteady: "It stops, or bets by how the session has gone, so it has no steady cost an hour.",
    rareHands: "Much of its cost lies in hands too rare to sample, so no cost an hour is given.",
    noBets: "In time it ceases to bet, so it has no steady cost an hour.",
  },

  read: (throws: number, as: ReadAs, columns: readonly string[], first: string) =>
    `${counted(throws, "throw")}, read as ${as}${columns.length > 0 ? ` from ${listed(columns.map(quoted))}` : ""}: ${first}`,
  skipped: (line: number, text: string) => `Skipped on line ${line}: ${text}`,
  moreSkipped: (lines: number) => `Remarks were skipped on ${counted(lines, "more line")}.`,

  problem: (problem: Problem, field?: string) => problemText(problems, problem, field),
};

export type FindingWords = typeof labFindings;
