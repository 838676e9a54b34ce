import { figuresCsv } from "../../core/extras/lab/figures/csv.ts";
import type { Figures } from "../../core/extras/lab/figures/figures.ts";
import { average, plusOrMinus } from "../../core/extras/lab/figures/text.ts";
import type { Question } from "../../core/extras/lab/questions.ts";
import type { Experiment } from "../../core/extras/lab/simulator/batch.ts";
import { labFindings as words } from "../../core/extras/lab/words/en/findings.ts";
import { sentenceOf } from "../../core/extras/lab/words/narration/answer.ts";
import { cautionsOf } from "../../core/extras/lab/words/narration/cautions.ts";
import { counted } from "../../core/words/en/grammar.ts";
import { count, signed } from "../../core/words/numbers.ts";
import { CAUTION_WORDS, cautionLines, type Report, tableOf, within } from "./reports.ts";

const NONE = "-";

const needing = (percentile: "p50" | "p90" | "p95" | "p99") => (each: Figures) =>
  each.needs ? count(each.needs[percentile]) : NONE;

const COLUMNS = {
  "Runs out": ({ ranOut, ranOutError }) => within(ranOut, ranOutError),
  "3 in 4 last": ({ lasts }) => counted(lasts.p25, "throw"),
  Ahead: ({ ahead, aheadError }) => within(ahead, aheadError),
  "9 in 10 end": ({ spread }) => `${count(spread.p5)} to ${count(spread.p95)}`,
  Bring: needing("p90"),
  "Half the time": needing("p50"),
  "9 in 10": needing("p90"),
  "19 in 20": needing("p95"),
  "99 in 100": needing("p99"),
  "An hour": ({ hourly, hourlyError }) =>
    hourly === null ? NONE : `${hourly.toFixed(2)} ${plusOrMinus(hourlyError)}`.trim(),
  Reached: ({ reached, reachedError }) => within(reached ?? 0, reachedError ?? 0),
  "Mean throws": ({ meanThrows }) => average(meanThrows),
  "9 hands in 10": ({ hand }) => `${signed(hand.p5)} to ${signed(hand.p95)}`,
  "Worst hand": ({ hand }) => signed(hand.worst),
} satisfies Record<string, (figures: Figures) => string>;

const SESSION = ["Runs out", "3 in 4 last", "Ahead", "9 in 10 end", "Bring", "An hour"] as const;

const SHOWN: Readonly<Record<Question, readonly (keyof typeof COLUMNS)[]>> = {
  lasts: SESSION,
  needs: ["Half the time", "9 in 10", "19 in 20", "99 in 100"],
  hourly: SESSION,
  goal: ["Reached", "Runs out", "Mean throws", "An hour"],
  shooters: ["9 hands in 10", "Worst hand", "Runs out", "9 in 10 end", "Bring"],
  odds: SESSION,
};

const MEANINGS: Partial<Record<keyof typeof COLUMNS, string>> = {
  "Runs out": "broke, or unable to pay the next bet. ± is a 95% interval.",
  Bring: "the bankroll that pays for every bet in 9 sessions out of 10.",
  "An hour": "what it loses on average, on a rack that never runs short.",
};

export function experimentReport({ strategies, ...setup }: Experiment, figures: readonly Figures[]): Report {
  const { ask, sessions, rules, seed, shooters } = setup;
  const headings = SHOWN[ask];
  const hasFigures = ({ refused }: Figures): boolean => refused.length === 0;
  const rows = figures.map((each) => [
    each.name,
    ...headings.map((name) => (hasFigures(each) ? COLUMNS[name](each) : NONE)),
  ]);
  const cautions = strategies.map((each, place) => cautionsOf(CAUTION_WORDS, each, setup, figures[place] as Figures));
  return {
    json: { ...setup, ...(shooters && { throws: null }), strategies: figures },
    csv: figuresCsv(figures),
    lines: [
      sentenceOf(words, setup, figures),
      "",
      ...tableOf([["Strategy", ...headings], ...rows]),
      "",
      ...cautionLines(figures, cautions),
      ...headings.flatMap((name) => (MEANINGS[name] ? [`${name}: ${MEANINGS[name]}`] : [])),
      `${counted(sessions, "session")} at a minimum of ${count(rules.min)}, with seed ${seed}. All play the same dice.`,
    ],
  };
}
