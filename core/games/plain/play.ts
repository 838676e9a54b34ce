import { SeededDice } from "../../maths/seeded-dice.ts";
import type { PlainGame } from "./games.ts";
import { type Endings, endOf, noEndings, rowOf } from "./lengths.ts";

export interface GamesPlayed extends Readonly<Endings> {
  readonly games: number;
  /** In stakes. */
  readonly net: number;
  /** In all the games together. */
  readonly throws: number;
  /** By the throw on which they ended. */
  readonly endings: readonly Endings[];
}

export const NO_GAMES: GamesPlayed = { games: 0, wins: 0, pushes: 0, losses: 0, net: 0, throws: 0, endings: [] };

const THROWS_A_FILL = 4096;

/** Plays `games` games, and yields the score so far after every `every` of them, and at the end. */
export function* playGames(
  { positions }: PlainGame,
  seed: string,
  games: number,
  every: number,
): Generator<GamesPlayed> {
  const [dice, thrown] = [new SeededDice(seed), new Uint8Array(THROWS_A_FILL)];
  const score = { ...NO_GAMES, endings: noEndings() };
  for (let position = 0, length = 1; score.games < games; length++) {
    const sequels = positions[position] ?? [];
    if (score.throws % THROWS_A_FILL === 0) dice.fill(thrown, score.throws / THROWS_A_FILL, sequels.length);
    const { next, won = 0 } = sequels[thrown[score.throws++ % THROWS_A_FILL] ?? 0] ?? {};
    position = next ?? 0;
    if (next !== undefined) continue;
    score.games++;
    score.net += won;
    score[endOf(won)]++;
    rowOf(score.endings, length)[endOf(won)]++;
    length = 0;
    if (score.games % every === 0 || score.games === games) {
      yield { ...score, endings: score.endings.map((row) => ({ ...row })) };
    }
  }
}
