import type { TableClient } from "../../core/client/client.ts";
import { beatsBetween } from "../../core/client/past.ts";
import type { Tally } from "../../core/maths/chi-squared.ts";
import { everyThrow } from "../../core/maths/dice.ts";
import { standingThrows, type ThrowBeat } from "../../core/table/beats.ts";
import { scoreOf } from "../../core/table/standings.ts";
import type { Player, Table } from "../../core/table/table.ts";
import type { Guide } from "../table/page-game.ts";

/** A phone's plot has no room for more points than this. */
const MOST_POINTS = 300;

export interface Line {
  readonly player: Player;
  /** Round and score, from the start. */
  readonly points: [number, number][];
  high: number;
  low: number;
}

export interface Figures {
  readonly lines: readonly Line[];
  readonly tallies: readonly (Tally & { readonly label: string })[];
  readonly throws: number;
}

async function* throwsShown(client: TableClient, shown: Table): AsyncGenerator<ThrowBeat> {
  // A page's last throw waits for the next page, which may undo it.
  let held: ThrowBeat[] = [];
  for await (const page of beatsBetween(client, 0, shown.seq)) {
    const throws = standingThrows([...held, ...page.filter(({ after }) => after.throws <= shown.throws)]);
    held = throws.splice(-1);
    yield* throws;
  }
  yield* held;
}

/** Reads the whole log once, keeping only what the plots draw. */
export async function figuresOf(
  client: TableClient,
  guide: Guide,
  shown: Table,
  onProgress: (seq: number) => void,
): Promise<Figures> {
  const { game } = client;
  const lines = shown.players.map((player): Line => ({ player, points: [[0, 0]], high: 0, low: 0 }));
  const every = Math.ceil((shown.rounds + 1) / MOST_POINTS);
  const plot = ({ players }: Table, round: number | null): void => {
    for (const [seat, line] of lines.entries()) {
      const score = players[seat] ? scoreOf(game, players[seat]) : 0;
      line.high = Math.max(line.high, score);
      line.low = Math.min(line.low, score);
      if (round !== null) line.points.push([round, score]);
    }
  };
  const thrown = new Map<string, number>();
  let throws = 0;
  let underWay = false;
  for await (const {
    throw: { dice },
    before,
    after,
  } of throwsShown(client, shown)) {
    underWay = after.rounds === before.rounds;
    plot(after, !underWay && after.rounds % every === 0 ? after.rounds : null);
    onProgress(after.seq);
    if (dice === "out") continue;
    const { label } = guide.kindOf(dice);
    thrown.set(label, (thrown.get(label) ?? 0) + 1);
    throws++;
  }
  plot(shown, shown.rounds + (underWay ? 1 : 0));

  const kinds = everyThrow(game.diceCount)
    .map(guide.kindOf)
    .sort((a, b) => a.order - b.order);
  const tallies = [...new Set(kinds.map((kind) => kind.label))].map((label) => ({
    label,
    thrown: thrown.get(label) ?? 0,
    expected: (throws * kinds.filter((kind) => kind.label === label).length) / kinds.length,
  }));
  return { lines, tallies, throws };
}
