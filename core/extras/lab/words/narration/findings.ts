// What the page and the command say of an experiment: the answer, and what its figures leave out.
import { TOTALS, verdictOf, waysToRoll } from "../../../../games/craps/line.ts";
import { errorOfShare } from "../../../../maths/error.ts";
import { count } from "../../../../words/numbers.ts";
import { type Figures, isPlayable, type Replay, riskOf } from "../../figures/figures.ts";
import { average, share } from "../../figures/text.ts";
import type { Reading } from "../../rolls/read.ts";
import { rollText } from "../../rolls/roll.ts";
import type { Setup, Stakes } from "../../setup.ts";
import type { Playable } from "../../strategy/format.ts";
import { type RefusedBet, refusedBets } from "../../strategy/refused.ts";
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

export interface CautionWords {
  readonly findings: FindingWords;
  betName(bet: string): string;
}

/** Which of a strategy's bets this table never takes, and why. */
export const refusedCautions = (words: CautionWords, strategy: Playable, { rules }: Stakes): string[] =>
  refusedSentences(words, refusedBets(strategy, rules));

/** One sentence for each reason. */
export function refusedSentences({ findings, betName }: CautionWords, refused: readonly RefusedBet[]): string[] {
  return [...new Set(refused.map(({ reason }) => reason))].map((reason) => {
    const bets = refused.filter((each) => each.reason === reason).map(({ bet }) => betName(bet));
    return findings.refused(bets, reason);
  });
}

export function cautionsOf(words: CautionWords, strategy: Playable, stakes: Stakes, figures: Figures): string[] {
  const { findings } = words;
  const lines = refusedCautions(words, strategy, stakes);
  if (!isPlayable(figures)) lines.push(lines.length > 0 ? findings.notRanked : findings.noBets);
  if (figures.capped > 0) lines.push(findings.capped(share(figures.capped)));
  return lines;
}

/** Why a strategy that was played has no amount to bring, or no cost of an hour. */
export function missingFigures(findings: FindingWords, { goal }: Setup, figures: Figures): string[] {
  if (!isPlayable(figures)) return [];
  const lines = figures.needs || goal ? [] : [findings.noNeeds];
  return figures.whyNoHourly ? [...lines, findings.noHourly[figures.whyNoHourly]] : lines;
}

export function replayCautionsOf(
  words: CautionWords,
  strategy: Playable,
  stakes: Stakes,
  { capped }: Replay,
): string[] {
  return [...refusedCautions(words, strategy, stakes), ...(capped ? [words.findings.cappedOnce] : [])];
}

const ROLLS_SHOWN = 8;
const SKIPS_SHOWN = 5;

/** What was read, and then what was skipped, a line each. */
export function accountOf(words: FindingWords, { rolls, as, columns, skipped }: Reading): string[] {
  const first = rolls.slice(0, ROLLS_SHOWN).map(rollText).join(" ");
  const more = skipped.length - SKIPS_SHOWN;
  return [
    words.read(rolls.length, as, columns, rolls.length > ROLLS_SHOWN ? `${first} …` : first),
    ...skipped.slice(0, SKIPS_SHOWN).map(({ line, text }) => words.skipped(line, text)),
    ...(more > 0 ? [words.moreSkipped(more)] : []),
  ];
}
