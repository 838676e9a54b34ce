import { everyThrow } from "../../maths/dice.ts";
import { type Fraction, fraction, plus, times, ZERO } from "../../maths/fraction.ts";
import type { Outcome } from "../../table/log.ts";
import { type Hand, handOf, outcomeOf, type RuleSet, rungOf, stakesWon } from "./sets.ts";

const HANDS = everyThrow(3).map(handOf);
const BLANKS = HANDS.filter((hand) => hand === "no-score").length;

/** The chance that a whole turn, with its throws again, ends on one of these hands. */
export function chanceInTurn({ tries }: RuleSet, hands: readonly Hand[]): Fraction {
  const ways = HANDS.filter((hand) => hand !== "no-score" && hands.includes(hand)).length;
  const scoring = HANDS.length - BLANKS;
  if (tries === null) return fraction(ways, scoring);
  const [turns, blankTurns] = [HANDS.length ** tries, BLANKS ** tries];
  const unscored = hands.includes("no-score") ? blankTurns * scoring : 0;
  return fraction(ways * (turns - blankTurns) + unscored, scoring * turns);
}

/** A stake's exact chances against the bank, and the share of it that it gains on average. */
export type Prospects = Readonly<Record<Outcome | "mean", Fraction>>;

export function prospectsOf(set: RuleSet): Prospects {
  const turns = set.ladder.flatMap(({ hands }) => hands.map((hand) => [hand, chanceInTurn(set, [hand])] as const));
  const sums = { win: ZERO, push: ZERO, lose: ZERO, mean: ZERO };
  for (const [banker, first] of turns) {
    for (const [player, second] of turns) {
      const won = stakesWon(set, banker, rungOf(set, banker).outright ? undefined : player);
      const [chance, outcome] = [times(first, second), outcomeOf(won)];
      sums[outcome] = plus(sums[outcome], chance);
      sums.mean = plus(sums.mean, times(chance, fraction(won)));
    }
  }
  return sums;
}
