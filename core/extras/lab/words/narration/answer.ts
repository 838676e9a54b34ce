import { TOTALS, verdictOf, waysToRoll } from "../../../../games/craps/line.ts";
import { errorOfShare } from "../../../../maths/error.ts";
import { count } from "../../../../words/numbers.ts";
import { isPlayable, riskOf } from "../../figures/endings.ts";
import type { Figures } from "../../figures/figures.ts";
import { average, share } from "../../figures/text.ts";
import type { Setup } from "../../setup.ts";
import type { FindingWords, Range } from "../en/findings.ts";

/** The one figure by which a question compares strategies. */
interface Measure {
  readonly value: number;
  readonly error: number;
  readonly figure: string;
}

function measureOf({ ask }: Setup, figures: Figures): Measure {
  const worstLoss = Math.max(0, -figures.hand.worst);
  if (ask === "shooters") return { value: worstLoss, error: 0, figure: count(worstLoss) };
  const value = ask === "goal" ? (figures.reached ?? 0) : riskOf(figures);
  return { value, error: errorOfShare(value, figures.sessions), figure: share(value) };
}

/** The ends of the range. It has two only when their difference is more than luck could explain. */
function rangeOf(setup: Setup, ranked: readonly Figures[]): Range | undefined {
  const all = ranked.map((each) => ({ name: each.name, ...measureOf(setup, each) }));
  const sorted = all.toSorted((a, b) => a.value - b.value);
  const [least, most] = [sorted[0], sorted.at(-1)];
  if (!least || !most) return undefined;
  const namesWith = (figure: string): string[] => all.filter((each) => each.figure === figure).map(({ name }) => name);
  const isApart = most.value - least.value > least.error + most.error && least.figure !== most.figure;
  if (!isApart) return { low: { figure: least.figure, names: all.map(({ name }) => name) } };
  return {
    low: { figure: least.figure, names: namesWith(least.figure) },
    high: { figure: most.figure, names: namesWith(most.figure) },
  };
}

export function lengthOf(words: FindingWords, { shooters, throws, pace }: Setup): string {
  return shooters ? words.shooters(shooters) : words.timed(words.time(throws / pace), throws);
}

/** A line bet's mean throws, over its chance of ending in a seven-out. */
function meanHand(crapless: boolean): number {
  const points = TOTALS.filter((total) => verdictOf(null, total, crapless) === "point").map(waysToRoll);
  const throwsWithPoint = points.reduce((sum, ways) => sum + ways / (ways + waysToRoll(7)), 0);
  return (1 + throwsWithPoint) / (throwsWithPoint / 6);
}

/** Names what `riskOf` counts for these strategies. */
const riskName = (words: FindingWords, all: readonly Figures[]): string =>
  all.some(({ leftBehind }) => leftBehind > 0) ? words.risks.shortOrBehind : words.risks.short;

function oddsSentence(words: FindingWords, setup: Setup, all: readonly Figures[]): string {
  const [none, most] = [all[0], all.at(-1)];
  if (!none || !most || !all.every(isPlayable)) return words.noAnswer;
  const hourly =
    none.hourly !== null && average(none.hourly) === average(most.hourly ?? 0) ? average(none.hourly) : null;
  const ends = [share(riskOf(none)), share(riskOf(most))] as const;
  const [length, limit] = [lengthOf(words, setup), words.multiple(setup.rules.odds)];
  return words.answers.odds(hourly, setup.chips, length, riskName(words, all), ends, limit);
}

/** Answers the experiment's question in one sentence. */
export function sentenceOf(words: FindingWords, setup: Setup, all: readonly Figures[]): string {
  const { ask, chips, goal = 0, shooters = 1, pace } = setup;
  const ranked = all.filter(isPlayable);
  const range = rangeOf(setup, ranked);
  if (!range) return words.noAnswer;
  const length = lengthOf(words, setup);
  switch (ask) {
    case "lasts":
      return words.answers.lasts(chips, length, riskName(words, ranked), range);
    case "goal":
      return words.answers.goal(chips, goal, setup.shooters ? length : words.time(setup.throws / pace), range);
    case "shooters":
      return words.answers.shooters(shooters, average(shooters * meanHand(setup.rules.crapless)), range);
    case "odds":
      return oddsSentence(words, setup, all);
  }
}
