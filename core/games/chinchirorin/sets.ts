import type { Dice } from "../../maths/dice.ts";
import type { Outcome } from "../../table/log.ts";

export type Hand = `triple-${number}` | `point-${number}` | "high-run" | "low-run" | "no-score" | "out";

export function handOf(dice: Dice): Hand {
  if (dice === "out") return "out";
  const [low = 0, middle = 0, high = 0] = [...dice].sort();
  if (low === high) return `triple-${low}`;
  if (low === middle) return `point-${high}`;
  if (middle === high) return `point-${low}`;
  if (low === 4) return "high-run";
  return high === 3 ? "low-run" : "no-score";
}

/** A hand's point: the odd die, 0 for no score, and null for a run or a triple. */
export function pointOf(hand: Hand): number | null {
  if (hand === "no-score" || hand === "out") return 0;
  return hand.startsWith("point-") ? Number(hand.at(-1)) : null;
}

/** Hands of equal strength. */
export interface Rung {
  readonly hands: readonly Hand[];
  /** When the banker throws one of these hands, every stake is settled at once. */
  readonly outright?: "win" | "lose";
  /** The multiple of the stake that these hands win, and the multiple that they lose. Both are 1 unless given. */
  readonly wins?: number;
  readonly loses?: number;
}

export interface RuleSet {
  /** How many throws a turn allows. With no limit, a die that goes out is simply thrown again. */
  readonly tries: number | null;
  /** Everyone plays for one pot, and nobody banks. */
  readonly pot?: true;
  /** A tie costs the player one stake, whatever the hand. */
  readonly bankerTakesTies?: true;
  /** Strongest first. */
  readonly ladder: readonly Rung[];
}

const triples = (...faces: number[]): Hand[] => faces.map((face) => `triple-${face}` as const);
const points = (...faces: number[]): Hand[] => faces.map((face) => `point-${face}` as const);
const eachAlone = (hands: Hand[], wins = 1): Rung[] => hands.map((hand) => ({ hands: [hand], wins }));

export const SET_NAMES = ["cee-lo", "japanese", "kaiji", "suikoden", "street"] as const;

export type SetName = (typeof SET_NAMES)[number];

export const SETS: Readonly<Record<SetName, RuleSet>> = {
  "cee-lo": {
    tries: null,
    ladder: [
      { hands: ["high-run"], outright: "win" },
      { hands: triples(6, 5, 4, 3, 2, 1), outright: "win" },
      { hands: points(6), outright: "win" },
      ...eachAlone(points(5, 4, 3, 2)),
      { hands: points(1), outright: "lose" },
      { hands: ["low-run"], outright: "lose" },
    ],
  },
  japanese: {
    tries: 3,
    ladder: [
      { hands: triples(1), outright: "win", wins: 5 },
      { hands: triples(6, 5, 4, 3, 2), outright: "win", wins: 3 },
      { hands: ["high-run"], outright: "win", wins: 2 },
      { hands: points(6), outright: "win" },
      ...eachAlone(points(5, 4, 3, 2)),
      { hands: points(1), outright: "lose" },
      { hands: ["no-score", "out"], outright: "lose" },
      { hands: ["low-run"], outright: "lose", loses: 2 },
    ],
  },
  kaiji: {
    tries: 3,
    ladder: [
      { hands: triples(1), wins: 5 },
      ...eachAlone(triples(6, 5, 4, 3, 2), 3),
      { hands: ["high-run"], wins: 2 },
      ...eachAlone(points(6, 5, 4, 3, 2, 1)),
      { hands: ["no-score", "out"] },
      { hands: ["low-run"], loses: 2 },
    ],
  },
  suikoden: {
    tries: 3,
    ladder: [
      { hands: triples(6, 5, 4, 3, 2), outright: "win", wins: 3 },
      { hands: ["high-run"], outright: "win", wins: 2 },
      ...eachAlone(points(6, 5, 4, 3, 2, 1)),
      { hands: ["no-score"] },
      { hands: ["out"], outright: "lose" },
      { hands: ["low-run"], outright: "lose", loses: 2 },
      { hands: triples(1), outright: "lose", loses: 3 },
    ],
  },
  street: {
    tries: null,
    pot: true,
    ladder: eachAlone(["high-run", ...triples(6, 5, 4, 3, 2, 1), ...points(6, 5, 4, 3, 2, 1), "low-run"]),
  },
};

/** 0 is the strongest. */
export const rankOf = (set: RuleSet, hand: Hand): number => set.ladder.findIndex((rung) => rung.hands.includes(hand));

export function rungOf(set: RuleSet, hand: Hand): Rung {
  const rung = set.ladder[rankOf(set, hand)];
  if (!rung) throw new Error(`No turn can end on ${hand} under these rules`);
  return rung;
}

/** A player's net in stakes. The player has no hand when the banker's was outright. */
export function stakesWon(set: RuleSet, bankerHand: Hand, playerHand: Hand | undefined): number {
  const banker = rungOf(set, bankerHand);
  if (playerHand === undefined) return banker.outright === "win" ? -(banker.wins ?? 1) : (banker.loses ?? 1);
  const player = rungOf(set, playerHand);
  if (player === banker) return set.bankerTakesTies ? -1 : 0;
  const won = rankOf(set, playerHand) < rankOf(set, bankerHand);
  return won ? (player.wins ?? 1) * (banker.loses ?? 1) : -(banker.wins ?? 1) * (player.loses ?? 1);
}

export function outcomeOf(stakes: number): Outcome {
  if (stakes === 0) return "push";
  return stakes > 0 ? "win" : "lose";
}
