import type { BowlTable } from "../games/chinchirorin/round.ts";
import { isWhole } from "../maths/whole.ts";
import { outcomeOf } from "./bout.ts";
import { type Position, positionOf, readPosition } from "./position.ts";
import { RIVALS, type Rival, type RivalId } from "./rivals.ts";

/** What a browser keeps of the challenge. This is a stored format: test/fixtures/alone holds it. */
export interface Progress {
  /** The purses taken in this run, and the bouts that it has lost. */
  readonly beaten: number;
  readonly lost: number;
  /** The bout that is under way. */
  readonly bout: Position | null;
  /** For each rival ever beaten, the fewest rounds that it took. */
  readonly quickest: Readonly<Partial<Record<RivalId, number>>>;
  /** The fewest bouts in which a run has taken every purse. */
  readonly best: number | null;
}

/** There is none once every purse is taken. */
export const nextRival = ({ beaten }: Progress): Rival | undefined => RIVALS[beaten];

export const boutsOf = ({ beaten, lost }: Progress): number => beaten + lost;

/** Whatever is damaged starts afresh, and the rest is kept. */
export function readProgress(stored: unknown): Progress {
  const { beaten: taken, lost, bout, quickest, best }: Record<string, unknown> = Object(stored);
  const beaten = isWhole(taken, 0, RIVALS.length) ? taken : 0;
  const rival = beaten === taken && RIVALS[beaten];
  const wins = RIVALS.map(({ id }) => [id, Object(quickest)[id]]).filter(([, rounds]) => isWhole(rounds, 1));
  return {
    beaten,
    lost: isWhole(lost) ? lost : 0,
    bout: (rival && readPosition(rival, bout)) || null,
    quickest: Object.fromEntries(wins),
    best: isWhole(best, RIVALS.length) ? best : null,
  };
}

/** The progress with the present bout as it stands at this table, ended or not. */
export function withBout(progress: Progress, { id }: Rival, table: BowlTable): Progress {
  // Another tab may have finished with this rival.
  if (nextRival(progress)?.id !== id) return progress;
  const outcome = outcomeOf(table);
  if (!outcome) return { ...progress, bout: positionOf(table) };
  if (outcome === "lost") return { ...progress, lost: progress.lost + 1, bout: null };

  const { beaten, quickest, best } = progress;
  const rounds = Math.min(quickest[id] ?? Infinity, table.rounds);
  const won = { ...progress, beaten: beaten + 1, bout: null };
  return {
    ...won,
    quickest: { ...quickest, [id]: rounds },
    best: nextRival(won) ? best : Math.min(best ?? Infinity, boutsOf(won)),
  };
}

/** A new run. The personal bests stay. */
export const restarted = (progress: Progress): Progress => ({ ...progress, beaten: 0, lost: 0, bout: null });
