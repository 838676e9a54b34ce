// A drill's questions are bets from the layout, and their answers are what the table would pay.
import { payingStep, snapped } from "../../../games/casino-craps/amounts.ts";
import { limitsOn } from "../../../games/casino-craps/betting.ts";
import type { Bet } from "../../../games/casino-craps/kinds.ts";
import { boxNumbers, layoutOf } from "../../../games/casino-craps/layout.ts";
import { settle, THROWS } from "../../../games/casino-craps/settle.ts";
import { NEW_HAND, type Situation, USUAL_RULES } from "../../../games/casino-craps/state.ts";
import { type Faces, totalOf } from "../../../maths/dice.ts";
import { eventsOf, type Odds, type Result } from "../../../table/log.ts";
import type { BetId } from "../../../table/table.ts";

/** The families that can be drilled. Bets that only pay even money need no drill. */
const FAMILIES = {
  place: ({ family }) => family === "place",
  odds: ({ family }) => family === "pass-odds" || family === "come-odds",
  "dont-odds": ({ family }) => family === "dont-pass-odds" || family === "dont-come-odds",
  field: ({ family }) => family === "field",
  buy: ({ family }) => family === "buy",
  lay: ({ family }) => family === "lay" || family === "lose",
  hard: ({ family }) => family === "hard",
  "one-roll": ({ family, shares }) => family === "prop" && shares === 1,
  horn: ({ shares = 1 }) => shares > 1,
  hop: ({ family }) => family === "hop",
} satisfies Record<string, (bet: Bet) => boolean>;

export type DrillFamily = keyof typeof FAMILIES;

export const DRILL_FAMILIES = Object.keys(FAMILIES) as DrillFamily[];

export const MINIMUMS = [5, 10, 15, 25, 50];

export interface Choice {
  readonly families: readonly DrillFamily[];
  readonly min: number;
}

/** A bet, and a throw that wins it. A point is always on, so that every bet is working. */
export interface DrillQuestion {
  readonly id: BetId;
  readonly stake: number;
  readonly point: number;
  readonly dice: Faces;
}

/** Gives a number from 0 up to 1, as `Math.random` does. */
export type Random = () => number;

function oneOf<Item>(items: readonly Item[], random: Random): Item {
  const item = items[Math.floor(random() * items.length)];
  if (item === undefined) throw new Error("There is nothing to choose from");
  return item;
}

/** What players put down, in table minimums. */
const UNITS = [1, 2, 3, 4, 5, 6, 8, 10];

/** Odds are bet in chips of this size. Centre bets have no minimum, so their stakes are divided by it. */
const RED_CHIP = 5;

/** A likely stake, raised until its payout needs no rounding. */
function stakeOn(bet: Bet, play: Situation, min: number, random: Random): number {
  const chips = oneOf(UNITS, random) * min;
  if (bet.behind) {
    const step = payingStep(bet, play);
    const lot = step % RED_CHIP === 0 ? step : step * RED_CHIP;
    return Math.ceil(chips / lot) * lot;
  }
  const least = limitsOn({ min }, bet).min === min ? chips : Math.ceil(chips / RED_CHIP);
  return snapped(bet, play, least, least - 1);
}

export function drawQuestion(family: DrillFamily, min: number, random: Random): DrillQuestion {
  const bets = [...layoutOf(USUAL_RULES)].filter(([, bet]) => FAMILIES[family](bet));
  const [id, bet] = oneOf(bets, random);
  const play = { ...NEW_HAND, point: oneOf(boxNumbers(USUAL_RULES), random) };
  const winners = THROWS.filter((dice) => bet.fate(play, dice)?.outcome === "win");
  // The total is drawn before the faces, so that a rare total with its own payout is asked as often as any other.
  const total = oneOf([...new Set(winners.map(totalOf))], random);
  const ways = winners.filter((dice) => totalOf(dice) === total);
  return { id, stake: stakeOn(bet, play, min, random), point: play.point, dice: oneOf(ways, random) };
}

export const betOf = ({ id }: DrillQuestion): Bet => layoutOf(USUAL_RULES).get(id) as Bet;

export const situationOf = ({ point }: DrillQuestion): Situation => ({ ...NEW_HAND, point });

type Win = Result & { readonly odds: Odds };

/** How the table settles the question's bet, if it is one that the throw wins. */
export function winOf(question: DrillQuestion): Win | undefined {
  const { id, stake, dice } = question;
  const events = settle(USUAL_RULES, situationOf(question), { id: "", bets: { [id]: stake }, working: {} }, dice);
  const [result] = eventsOf(events, "result");
  return result?.odds && { ...result, odds: result.odds };
}

/** The table's settlement of the question, whose `net` is the answer. */
export function resultOf(question: DrillQuestion): Win {
  const win = winOf(question);
  if (!win) throw new Error(`${question.id} does not win on ${question.dice.join("-")}`);
  return win;
}
