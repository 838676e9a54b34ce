import type { Dice } from "../../maths/dice.ts";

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
