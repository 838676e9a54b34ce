import { figuresCsv } from "../../core/extras/lab/figures/csv.ts";
import type { Figures } from "../../core/extras/lab/figures/figures.ts";
import { average, plusOrMinus, span } from "../../core/extras/lab/figures/text.ts";
import type { Question } from "../../core/extras/lab/questions.ts";
import type { Experiment } from "../../core/extras/lab/simulator/batch.ts";
import { labFindings as words } from "../../core/extras/lab/words/en/findings.ts";
import { sentenceOf } from "../../core/extras/lab/words/narration/answer.ts";
import { cautionsOf, missingFigures } from "../../core/extras/lab/words/narration/cautions.ts";
import { counted } from "../../core/words/en/grammar.ts";
import { count, percent, signed } from "../../core/words/numbers.ts";
import { CAUTION_WORDS, cautionLines, type Report, tableOf, within } from "./reports.ts";

const NONE = "-";

const COLUMNS = {
  Outlay: ({ outlay }) => span(outlay),
  "Plays its time": ({ played }) => percent(played, 1),
  "Leaves ahead": ({ leftAhead }) => percent(leftAhead, 1),
  "Leaves behind": ({ leftBehind }) => percent(leftBehind, 1),
  "Runs short": ({ ranOut, ranOutError }) => within(ranOut, ranOutError),
  "3 in 4 last": ({ lasts }) => counted(lasts.p25, "throw"),
  "Ends ahead": ({ ahead, aheadError }) => within(ahead, aheadError),
  "9 in 10 end": ({ spread }) => `${count(spread.p5)} to ${count(spread.p95)}`,
  Bring: ({ needs }) => (needs ? count(needs.p90) : NONE),
  "An hour": ({ hourly, hourlyError }) =>
    hourly === null ? NONE : `${hourly.toFixed(2)} ${plusOrMinus(hourlyError)}`.trim(),
  Reached: ({ reached, reachedError }) => within(reached ?? 0, reachedError ?? 0),
  "Mean throws": ({ meanThrows }) => average(meanThrows),
  "9 hands in 10": ({ hand }) => `${signed(hand.p5)} to ${signed(hand.p95)}`,
  "Worst hand": ({ hand }) => signed(hand.worst),
} satisfies Record<string, (figures: Figures) => string>;

type Heading = keyof typeof COLUMNS;

const ENDINGS: readonly Heading[] = ["Plays its time", "Leaves ahead", "Leaves behind", "Runs short"];
const SESSION: readonly Heading[] = ["3 in 4 last", "Ends ahead", "9 in 10 end", "Bring", "An hour"];

const SHOWN: Readonly<Record<Question, readonly Heading[]>> = {
  lasts: SESSION,
  goal: ["Reached", "Mean throws", "An hour"],
  shooters: ["9 hands in 10", "Worst hand", "9 in 10 end", "Bring"],
  odds: SESSION,
};

const MEANINGS: Partial<Record<Heading, string>> = {
  "Runs short": "it asks for a bet that the rack cannot pay. ± is a 95% interval.",
  Outlay: "what its opening bets take from the rack.",
  Bring: "the bankroll that pays for every bet in 9 sessions out of 10.",
  "An hour": "what it loses on average, on a rack that never runs short.",
};

export function experimentReport({ strategies, ...setup }: Experiment, figures: readonly Figures[]): Report {
  const { ask, sessions, rules, seed, shooters } = setup;
  const headings: Heading[] = ["Outlay", ...SHOWN[ask]];
  const table = (columns: readonly Heading[]): string[] =>
    tableOf([
      ["Strategy", ...columns],
      ...figures.map((each) => [
        each.name,
        ...columns.map((name) => (each.refused.length > 0 ? NONE : COLUMNS[name](each))),
      ]),
    ]);
  const cautions = strategies.map((strategy, place) => {
    const own = figures[place] as Figures;
    return [...cautionsOf(CAUTION_WORDS, strategy, setup, own), ...missingFigures(words, setup, own)];
  });
  return {
    json: { ...setup, ...(shooters && { throws: null }), strategies: figures },
    csv: figuresCsv(figures),
    lines: [
      sentenceOf(words, setup, figures),
      "",
      ...table(ENDINGS),
      "",
      ...table(headings),
      "",
      ...cautionLines(figures, cautions),
      ...[...ENDINGS, ...headings].flatMap((name) => (MEANINGS[name] ? [`${name}: ${MEANINGS[name]}`] : [])),
      `${counted(sessions, "session")} at a minimum of ${count(rules.min)}, with seed ${seed}. All play the same dice.`,
    ],
  };
}
