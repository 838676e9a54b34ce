export const FACES = [1, 2, 3, 4, 5, 6] as const;

export type Faces = readonly number[];

/** What a throw shows: its faces, or that a die left the bowl. */
export type Dice = Faces | "out";

export const totalOf = (faces: Faces): number => faces.reduce((sum, face) => sum + face, 0);

/** Whether something that came from outside is a throw of `count` dice. */
export const areFaces = (dice: unknown, count: number): boolean =>
  Array.isArray(dice) && dice.length === count && dice.every((face) => FACES.includes(face));

/** Every equally likely throw of `count` dice. */
export function everyThrow(count: number): Faces[] {
  if (count === 0) return [[]];
  return everyThrow(count - 1).flatMap((faces) => FACES.map((face) => [...faces, face]));
}
