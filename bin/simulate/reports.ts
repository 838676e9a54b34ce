import { figuresCsv, replaysCsv } from "../../core/extras/lab/figures/csv.ts";
import type { Figures, Replay } from "../../core/extras/lab/figures/figures.ts";
import { average, plusOrMinus, span } from "../../core/extras/lab/figures/text.ts";
import type { Reading } from "../../core/extras/lab/rolls/read.ts";
import type { Question } from "../../core/extras/lab/setup.ts";
import type { Experiment } from "../../core/extras/lab/simulator/batch.ts";
import { labFindings as words } from "../../core/extras/lab/words/en/findings.ts";
import {
  accountOf,
  type CautionWords,
  cautionsOf,
  missingFigures,
  replayCautionsOf,
  sentenceOf,
} from "../../core/extras/lab/words/narration/findings.ts";
import { counted } from "../../core/words/en/grammar.ts";
import { count, percent, signed } from "../../core/words/numbers.ts";

/** One result, in each form that can be asked for. */
export interface Report {
  readonly json: object;
  readonly csv: string;
  readonly lines: readonly string[];
  /** What was left out of the input. */
  readonly notes?: readonly string[];
}

/** Sets rows in columns: the first to the left, and the others to the right. */
export function inColumns(rows: readonly (readonly string[])[]): string[] {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const set = (cell: string, column: number): string =>
    column ? cell.padStart(widthOf(column)) : cell.padEnd(widthOf(0));
  return rows.map((row) => row.map(set).join("  "));
}

export const within = (share: number, error: number): string =>
  `${percent(share, 1)} ±${(Math.ceil(error * 1000) / 10).toFixed(1)}`;

const CAUTION_WORDS: CautionWords = { findings: words, betName: (bet) => bet };

/** What is said of each strategy, on a line that begins with its name. */
function cautionLines(names: readonly { name: string }[], cautions: readonly (readonly string[])[]): string[] {
  return names.flatMap(({ name }, place) => (cautions[place]?.length ? [`${name}: ${cautions[place].join(" ")}`] : []));
}

export function replayReport(experiment: Experiment, reading: Reading, strategies: readonly Replay[]): Report {
  const { chips, rules } = experiment;
  const cautions = experiment.strategies.map((strategy, place) =>
    replayCautionsOf(CAUTION_WORDS, strategy, experiment, strategies[place] as Replay),
  );
  const { rolls, as, or, columns, skipped } = reading;
  const account = accountOf(words, reading);
  if (or) account.push(`They could also be ${or}: say --as ${or} if they are.`);
  const rows = strategies.map(({ name, outlay, mean, lowest, highest, cost, ranOutAt }) => [
    name,
    span(outlay),
    count(mean),
    signed(mean - chips),
    count(lowest),
    count(highest),
    cost.toFixed(2),
    ranOutAt === null ? "no" : `after throw ${count(ranOutAt)}`,
  ]);
  return {
    json: {
      chips,
      rules,
      throws: rolls.length,
      rolls: { as, or, columns, skipped, totals: rolls.map(({ total }) => total) },
      strategies,
    },
    csv: replaysCsv(rolls, strategies),
    notes: or || skipped.length > 0 ? account : [],
    lines: [
      ...account,
      `From ${counted(chips, "chip")} at a minimum of ${count(rules.min)}:`,
      "",
      ...inColumns([["Strategy", "Outlay", "End", "Net", "Lowest", "Highest", "Cost", "Ran short"], ...rows]),
      "",
      ...cautionLines(strategies, cautions),
      "One run of dice shows luck, not merit. Cost is what the same bets lose on average.",
    ],
  };
}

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
    inColumns([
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
