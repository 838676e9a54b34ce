import type { TableClient } from "../../../core/client/client.ts";
import { beatsBetween } from "../../../core/client/past.ts";
import type { Tally } from "../../../core/maths/chi-squared.ts";
import { everyThrow } from "../../../core/maths/dice.ts";
import { type Beat, isThrow } from "../../../core/table/beats.ts";
import { isSamePerson } from "../../../core/table/name.ts";
import { scoreOf, standings } from "../../../core/table/standings.ts";
import type { Player, Table } from "../../../core/table/table.ts";
import type { Guide } from "../page-game.ts";

/** A phone's plot has no room for more points than this. */
const MOST_POINTS = 300;

export interface Series {
  readonly player: Player;
  /** The count of throws, and the score after that many. */
  readonly points: readonly [number, number][];
  readonly high: number;
  readonly low: number;
}

export interface TableFigures {
  readonly lines: readonly Series[];
  readonly tallies: readonly (Tally & { readonly label: string })[];
  readonly throws: number;
}

/** All that the plots need of a throw. A die that went out makes no kind. */
interface Plotted {
  readonly kind: string | undefined;
  readonly scores: readonly number[];
}

/** A long match is thinned out, but its highest, lowest and last scores are always drawn, since the caption names them. */
function curveOf(scores: readonly number[]): Omit<Series, "player"> {
  const high = scores.reduce((a, b) => Math.max(a, b));
  const low = scores.reduce((a, b) => Math.min(a, b));
  const named = [scores.indexOf(high), scores.indexOf(low), scores.length - 1];
  const every = Math.ceil(scores.length / MOST_POINTS);
  const points = [...scores.entries()].filter(([throws]) => throws % every === 0 || named.includes(throws));
  return { points, high, low };
}

/** Reads a table's log once, and from then on only what is new. */
export class PlotReader {
  readonly #client: TableClient;
  readonly #guide: Guide;
  readonly #throws: Plotted[] = [];
  #unshown: Beat[] = [];
  #seq = 0;
  #reading: Promise<unknown> = Promise.resolve();

  constructor(client: TableClient, guide: Guide) {
    this.#client = client;
    this.#guide = guide;
  }

  figuresAt(shown: Table, onProgress: (seq: number) => void): Promise<TableFigures> {
    const figures = this.#reading.then(async () => {
      this.#take([], shown);
      for await (const page of beatsBetween(this.#client, this.#seq, shown.seq)) {
        this.#take(page, shown);
        this.#seq = page.at(-1)?.after.seq ?? this.#seq;
        onProgress(this.#seq);
      }
      return { lines: this.#lines(shown), ...this.#tallies() };
    });
    this.#reading = figures.catch(() => undefined);
    return figures;
  }

  /** An entry's later throws wait until they have been shown. */
  #take(beats: readonly Beat[], shown: Table): void {
    const all = [...this.#unshown, ...beats];
    this.#unshown = all.filter(({ after }) => after.throws > shown.throws);
    for (const beat of all.slice(0, all.length - this.#unshown.length)) {
      if (beat.events.some((event) => event.type === "undone")) this.#throws.pop();
      if (!isThrow(beat)) continue;
      this.#throws.push({
        kind: beat.throw.dice === "out" ? undefined : this.#guide.kindOf(beat.throw.dice).label,
        scores: beat.after.players.map((player) => scoreOf(this.#client.game, player)),
      });
    }
  }

  #lines(shown: Table): Series[] {
    const people = standings(this.#client.game, shown).map(({ player }) => player);
    return shown.players.flatMap((player) => {
      if (!people.some(({ id }) => id === player.id)) return [];
      const seats = shown.players.flatMap((each, seat) => (isSamePerson(each, player) ? seat : []));
      const scoreAt = ({ scores }: Plotted): number => seats.reduce((sum, seat) => sum + (scores[seat] ?? 0), 0);
      return { player, ...curveOf([0, ...this.#throws.map(scoreAt)]) };
    });
  }

  #tallies(): Omit<TableFigures, "lines"> {
    const thrown = this.#throws.flatMap(({ kind }) => kind ?? []);
    const kinds = everyThrow(this.#client.game.diceCount)
      .map(this.#guide.kindOf)
      .sort((a, b) => a.order - b.order);
    const tallies = [...new Set(kinds.map((kind) => kind.label))].map((label) => ({
      label,
      thrown: thrown.filter((kind) => kind === label).length,
      expected: (thrown.length * kinds.filter((kind) => kind.label === label).length) / kinds.length,
    }));
    return { tallies, throws: thrown.length };
  }
}
