import type { BowlTable } from "../../games/chinchirorin/round.ts";
import { isWhole } from "../../maths/whole.ts";
import { outcomeOf } from "./bout.ts";
import { RIVALS, type Rival, type RivalId, rivalAt } from "./rivals.ts";

/** What a browser keeps of the challenge. This is a stored format: test/fixtures/alone holds it. */
export interface Run {
  /** The purses taken in this run, and the bouts that it has lost. */
  readonly beaten: number;
  readonly lost: number;
  /** The table of the last bout that was counted, and whether it was a personal best. */
  readonly last?: { readonly table: string; readonly isBest: boolean };
  /** A bout that release 1.1.0 left unfinished, until it has been taken up. */
  readonly bout?: unknown;
  /** For each rival ever beaten, the fewest rounds that it took. */
  readonly quickest: Readonly<Partial<Record<RivalId, number>>>;
  /** The fewest bouts in which a run has taken every purse. */
  readonly best: number | null;
}

/** Undefined once every rival has been beaten. */
export const nextRival = ({ beaten }: Run): Rival | undefined => RIVALS[beaten];

export const boutsOf = ({ beaten, lost }: Run): number => beaten + lost;

/** Reads a stored run. A damaged field starts afresh, and the others are kept. */
export function readRun(stored: unknown): Run {
  const { beaten: taken, lost, last, bout, quickest, best }: Record<string, unknown> = Object(stored);
  const beaten = isWhole(taken, 0, RIVALS.length) ? taken : 0;
  const { table, isBest }: Record<string, unknown> = Object(last);
  const wins = RIVALS.map(({ id }) => [id, Object(quickest)[id]]).filter(([, rounds]) => isWhole(rounds, 1));
  return {
    beaten,
    lost: isWhole(lost) ? lost : 0,
    ...(typeof table === "string" && { last: { table, isBest: isBest === true } }),
    ...(beaten === taken && !!bout && { bout }),
    quickest: Object.fromEntries(wins),
    best: isWhole(best, RIVALS.length) ? best : null,
  };
}

/** Counts a bout that has ended. Every tab calls this whenever it reads the table, so a bout is counted only once. */
export function withBout(run: Run, table: BowlTable): Run {
  const [{ id }, outcome] = [rivalAt(table), outcomeOf(table)];
  if (!outcome || run.last?.table === table.id || nextRival(run)?.id !== id) return run;
  const { beaten, lost, quickest, best } = run;
  if (outcome === "lost") return { ...run, lost: lost + 1, last: { table: table.id, isBest: false } };

  const won = { ...run, beaten: beaten + 1, last: { table: table.id, isBest: table.rounds < (quickest[id] ?? 0) } };
  return {
    ...won,
    quickest: { ...quickest, [id]: Math.min(quickest[id] ?? Infinity, table.rounds) },
    best: nextRival(won) ? best : Math.min(best ?? Infinity, boutsOf(won)),
  };
}

/** A new run. The personal bests stay. */
export const restarted = ({ quickest, best }: Run): Run => ({ beaten: 0, lost: 0, quickest, best });
