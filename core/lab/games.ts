// The games that leave a player no choice, played many times beside their exact chances.
import { chanceInTurn } from "../games/chinchirorin/chances.ts";
import { type Hand, handOf } from "../games/chinchirorin/hands.ts";
import { type RuleSet, rankOf, rungOf, SETS, type SetName, stakesWon } from "../games/chinchirorin/sets.ts";
import { TOTALS, verdictOf, waysToRoll } from "../games/craps/line.ts";
import { everyThrow, totalOf } from "../maths/dice.ts";
import { type Fraction, fraction, minus, ONE, over, plus, times, ZERO } from "../maths/fraction.ts";
import { SeededDice } from "./simulator/dice.ts";

/** One way for a game to open: with these totals on the come-out, or these hands from the banker. */
export interface Opening {
  readonly with: readonly (number | Hand)[];
  readonly chance: Fraction;
  /** The player's chance from there. */
  readonly wins: Fraction;
}

export interface PlainGame {
  readonly dice: number;
  readonly openings: readonly Opening[];
  /** Returns the stakes won. Each throw is a place in the list of every throw. */
  play(cast: () => number): number;
}

export const chanceToWin = ({ openings }: PlainGame): Fraction =>
  openings.map(({ chance, wins }) => times(chance, wins)).reduce(plus);

const TOTAL_OF = everyThrow(2).map(totalOf);
const HAND_OF = everyThrow(3).map(handOf);

function comeOut(totals: readonly number[], wins: Fraction): Opening {
  return { with: totals, chance: fraction(totalOf(totals.map(waysToRoll)), TOTAL_OF.length), wins };
}

const totalsThat = (verdict: string): number[] => TOTALS.filter((total) => verdictOf(null, total) === verdict);

export const PLAIN_CRAPS: PlainGame = {
  dice: 2,
  openings: [
    comeOut(totalsThat("win"), ONE),
    comeOut(totalsThat("lose"), ZERO),
    ...totalsThat("point").map((n) => comeOut([n], fraction(waysToRoll(n), waysToRoll(n) + waysToRoll(7)))),
  ],
  play(cast) {
    for (let point: number | null = null; ; ) {
      const total = TOTAL_OF[cast()] ?? 0;
      const verdict = verdictOf(point, total);
      if (verdict === "point") point = total;
      else if (verdict) return verdict === "win" ? 1 : -1;
    }
  },
};

function turn({ tries }: RuleSet, cast: () => number): Hand {
  for (let tried = 1; ; tried++) {
    const hand = HAND_OF[cast()] ?? "no-score";
    if (hand !== "no-score" || tried === tries) return hand;
  }
}

function round(set: RuleSet, cast: () => number): number {
  const first = turn(set, cast);
  if (!set.pot) return stakesWon(set, first, rungOf(set, first).outright ? undefined : turn(set, cast));
  return Math.sign(rankOf(set, first) - rankOf(set, turn(set, cast))) || round(set, cast);
}

/** One player against the bank, or against one other for a pot, where a tie is thrown again. */
export function plainBowl(name: SetName): PlainGame {
  const set = SETS[name];
  const chances = set.ladder.map(({ hands }) => chanceInTurn(set, hands));
  const decided = set.pot ? minus(ONE, chances.map((chance) => times(chance, chance)).reduce(plus)) : ONE;
  const openings = set.ladder.map(({ hands, outright }, rank): Opening => {
    const [chance = ZERO, beaten] = [chances[rank], chances.slice(0, rank).reduce(plus, ZERO)];
    if (outright) return { with: hands, chance, wins: outright === "lose" ? ONE : ZERO };
    // A pot is decided by the first round that is no tie, so both chances are those given that this one is none.
    const untied = set.pot ? minus(ONE, chance) : ONE;
    return { with: hands, chance: over(times(chance, untied), decided), wins: over(beaten, untied) };
  });
  return { dice: 3, openings: openings.filter(({ chance }) => chance[0] > 0n), play: (cast) => round(set, cast) };
}

export interface Score {
  readonly games: number;
  readonly wins: number;
  readonly pushes: number;
  readonly losses: number;
  /** In stakes. */
  readonly net: number;
}

const THROWS_A_FILL = 4096;

/** Plays `games` games, and yields the score so far after every `every` of them, and at the end. */
export function* playGames(game: PlainGame, seed: string, games: number, every: number): Generator<Score> {
  const [dice, thrown] = [new SeededDice(seed), new Uint8Array(THROWS_A_FILL)];
  let casts = 0;
  function cast(): number {
    if (casts % THROWS_A_FILL === 0) dice.fill(thrown, casts / THROWS_A_FILL, 6 ** game.dice);
    return thrown[casts++ % THROWS_A_FILL] ?? 0;
  }
  const score = { games: 0, wins: 0, pushes: 0, losses: 0, net: 0 };
  while (score.games < games) {
    const won = game.play(cast);
    score.games++;
    score.net += won;
    if (won === 0) score.pushes++;
    else score[won > 0 ? "wins" : "losses"]++;
    if (score.games % every === 0 || score.games === games) yield { ...score };
  }
}
