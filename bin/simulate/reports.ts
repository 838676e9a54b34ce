import { replaysCsv } from "../../core/extras/lab/figures/csv.ts";
import type { Replay } from "../../core/extras/lab/figures/figures.ts";
import { span } from "../../core/extras/lab/figures/text.ts";
import type { Reading } from "../../core/extras/lab/rolls/read.ts";
import type { Experiment } from "../../core/extras/lab/simulator/batch.ts";
import { labFindings as words } from "../../core/extras/lab/words/en/findings.ts";
import { type CautionWords, replayCautionsOf } from "../../core/extras/lab/words/narration/cautions.ts";
import { accountOf } from "../../core/extras/lab/words/narration/rolls.ts";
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

/** The first column is set left, and the others right. */
export function tableOf(rows: readonly (readonly string[])[]): string[] {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const set = (cell: string, column: number): string =>
    column ? cell.padStart(widthOf(column)) : cell.padEnd(widthOf(0));
  return rows.map((row) => row.map(set).join("  "));
}

export const within = (share: number, error: number): string =>
  `${percent(share, 1)} ±${(Math.ceil(error * 1000) / 10).toFixed(1)}`;

export const CAUTION_WORDS: CautionWords = { findings: words, betName: (bet) => bet };

/** What is said of each strategy, on a line that begins with its name. */
export function cautionLines(names: readonly { name: string }[], cautions: readonly (readonly string[])[]): string[] {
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
      ...tableOf([["Strategy", "Outlay", "End", "Net", "Lowest", "Highest", "Cost", "Ran short"], ...rows]),
      "",
      ...cautionLines(strategies, cautions),
      "One run of dice shows luck, not merit. Cost is what the same bets lose on average.",
    ],
  };
}
