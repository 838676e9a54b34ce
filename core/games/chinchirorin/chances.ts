import { everyThrow } from "../../maths/dice.ts";
import { type Fraction, fraction } from "../../maths/fraction.ts";
import { type Hand, handOf } from "./hands.ts";
import type { RuleSet } from "./sets.ts";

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
