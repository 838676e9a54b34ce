import { type Hand, pointOf } from "../../games/chinchirorin/sets.ts";

/** What a rule set calls its hands. A triple or a point needs a line only where it has a name of its own. */
export interface HandNames extends Partial<Record<`triple-${number}` | `point-${number}`, string>> {
  readonly "high-run": string;
  readonly "low-run": string;
  readonly "no-score": string;
  readonly out: string;
  readonly triple: string;
  point(point: number): string;
}

export function nameOf(names: HandNames, hand: Hand): string {
  const point = pointOf(hand);
  return names[hand] ?? (point ? names.point(point) : names.triple);
}

/** A hand in a few characters: "4-5-6", "3-3-3", or its point. */
export function markOf(hand: Hand, words: { readonly noScore: string; readonly out: string }): string {
  const marks: Partial<Record<Hand, string>> = {
    "high-run": "4-5-6",
    "low-run": "1-2-3",
    "no-score": words.noScore,
    out: words.out,
  };
  const face = hand.slice(-1);
  return marks[hand] ?? (pointOf(hand) ? face : `${face}-${face}-${face}`);
}

/** A hand's mark for use in a sentence, where a bare point could be taken for an amount. */
export function describeHand(
  hand: Hand,
  words: Parameters<typeof markOf>[1] & { aPoint(point: number): string },
): string {
  const point = pointOf(hand);
  return point ? words.aPoint(point) : markOf(hand, words);
}
