import type { ThrowBeat } from "./beats.ts";
import type { Game } from "./game.ts";
import { isSamePerson } from "./name.ts";
import { type Placed, placed, scoreOf } from "./standings.ts";
import type { PlayerId, Table } from "./table.ts";

/** How one person came to their place. */
export interface Course extends Placed {
  /** Before edition 4 a person could have several. */
  readonly seats: readonly PlayerId[];
  /** Their score after each number of throws, from none. */
  readonly scores: readonly number[];
  readonly high: number;
  readonly low: number;
}

/** The course of everyone who is placed at `table`, best first. `throws` are all of its standing throws. */
export function coursesOf(game: Game, table: Table, throws: readonly ThrowBeat[]): Course[] {
  return placed(game, table).map((standing) => {
    const seats = table.players.filter((each) => isSamePerson(each, standing.player)).map(({ id }) => id);
    const scoreAt = ({ players }: Table): number =>
      players.reduce((sum, player) => sum + (seats.includes(player.id) ? scoreOf(game, player) : 0), 0);
    // The last score is the one in the standings, which a commission may have changed since the last throw.
    const scores = [0, ...throws.slice(0, -1).map(({ after }) => scoreAt(after)), standing.score];
    const [high, low] = [scores.reduce((a, b) => Math.max(a, b)), scores.reduce((a, b) => Math.min(a, b))];
    return { ...standing, seats, scores, high, low };
  });
}
