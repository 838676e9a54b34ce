import { TOTALS, verdictOf, waysToRoll } from "../../../../games/craps/line.ts";
import { isRanked, YARDSTICKS } from "../../answers/yardsticks.ts";
import type { Figures } from "../../figures/figures.ts";
import { average, share } from "../../figures/text.ts";
import type { Question } from "../../questions.ts";
import type { Setup } from "../../setup.ts";
import type { FindingWords, Range } from "../en/findings.ts";

/** The ends of the range. It has two only when their difference is more than luck could explain. */
function rangeOf(ask: Question, ranked: readonly Figures[]): Range | undefined {
  const { figureOf, errorOf, textOf } = YARDSTICKS[ask];
  const all = ranked.map((each) => ({ name: each.name, value: figureOf(each) ?? 0, error: errorOf(each) ?? 0 }));
  const sorted = all.toSorted((a, b) => a.value - b.value);
  const [least, most] = [sorted[0], sorted.at(-1)];
  if (!least || !most) return undefined;
  const endAt = (value: number) => ({
    figure: textOf(value),
    names: all.filter((each) => textOf(each.value) === textOf(value)).map(({ name }) => name),
  });
  const [low, high] = [endAt(least.value), endAt(most.value)];
  const isApart = most.value - least.value > least.error + most.error && low.figure !== high.figure;
  return isApart ? { low, high } : { low: { ...low, names: all.map(({ name }) => name) } };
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

function oddsSentence(words: FindingWords, setup: Setup, [none, ...others]: readonly Figures[]): string {
  const most = others.at(-1);
  if (!none || !most) return words.noAnswer;
  const hourly =
    none.hourly !== null && average(none.hourly) === average(most.hourly ?? 0) ? average(none.hourly) : null;
  const risks = [share(none.ranOut), share(most.ranOut)] as const;
  return words.answers.odds(hourly, setup.chips, lengthOf(words, setup), risks, words.multiple(setup.rules.odds));
}

/** Answers the experiment's question in one sentence. */
export function sentenceOf(words: FindingWords, setup: Setup, all: readonly Figures[]): string {
  const { ask, chips, goal = 0, shooters = 1, pace } = setup;
  const ranked = all.filter((each) => isRanked(ask, each));
  const range = rangeOf(ask, ranked);
  if (!range) return words.noAnswer;
  const length = lengthOf(words, setup);
  switch (ask) {
    case "lasts":
      return words.answers.lasts(chips, length, range);
    case "needs":
      return words.answers.needs(length, range);
    case "hourly":
      return words.answers.hourly(pace, range);
    case "goal":
      return words.answers.goal(chips, goal, setup.shooters ? length : words.time(setup.throws / pace), range);
    case "shooters":
      return words.answers.shooters(shooters, average(shooters * meanHand(setup.rules.crapless)), range);
    case "odds":
      return ranked.length < all.length ? words.noAnswer : oddsSentence(words, setup, all);
  }
}
