import { handOf, pointOf } from "../../../core/games/chinchirorin/sets.ts";
import type { Faces } from "../../../core/maths/dice.ts";
import type { Mark } from "../../stage/dice/paint.ts";

/** A run or a triple is lit whole. With a pair, the odd die is the one that counts. */
export function marksOf(faces: Faces): Mark[] {
  const point = pointOf(handOf(faces));
  return point === 0 ? [] : faces.map((face) => (point === null || face === point ? "lit" : "dim"));
}

/** The last die could make a triple or 4-5-6, as it can in one throw of three. */
export const hangsOnLastDie = ([first = 0, second]: Faces): boolean =>
  second !== undefined && (first === second || Math.min(first, second) >= 4);
