/** In sides of a die: x is to the right, y away from the player, and z up from the surface. */
export type Vector = readonly [x: number, y: number, z: number];

/** A rotation, as a unit quaternion. */
export type Turn = readonly [x: number, y: number, z: number, w: number];

export interface Pose {
  readonly at: Vector;
  readonly turn: Turn;
}

export const UP: Vector = [0, 0, 1];

export function about([x, y, z]: Vector, angle: number): Turn {
  const sine = Math.sin(angle / 2) / Math.hypot(x, y, z);
  return [x * sine, y * sine, z * sine, Math.cos(angle / 2)];
}

/** The second turn, and then the first. */
export const compose = ([x, y, z, w]: Turn, [a, b, c, d]: Turn): Turn => [
  w * a + x * d + y * c - z * b,
  w * b + y * d + z * a - x * c,
  w * c + z * d + x * b - y * a,
  w * d - x * a - y * b - z * c,
];

export const inverse = ([x, y, z, w]: Turn): Turn => [-x, -y, -z, w];

export function rotate(turn: Turn, vector: Vector): Vector {
  const [x, y, z] = compose(compose(turn, [...vector, 0]), inverse(turn));
  return [x, y, z];
}

/** For each face from 1 to 6, the turn that carries the top of a die to that face. Opposite faces add up to 7. */
export const SIDES: readonly Turn[] = [
  about(UP, 0),
  about([1, 0, 0], Math.PI / 2),
  about([0, 1, 0], Math.PI / 2),
  about([0, 1, 0], -Math.PI / 2),
  about([1, 0, 0], -Math.PI / 2),
  about([1, 0, 0], Math.PI),
];

/** The pose that is a share of the way from one to another. */
export function between(from: Pose, to: Pose, share: number): Pose {
  const mix = (a: readonly number[], b: readonly number[], sign = 1): number[] =>
    a.map((value, index) => value * (1 - share) + sign * (b[index] ?? 0) * share);
  // A quaternion and its negative are the same turn, and the nearer of the two is the short way round.
  const sign = compose(inverse(from.turn), to.turn)[3] < 0 ? -1 : 1;
  const [x = 0, y = 0, z = 0] = mix(from.at, to.at);
  const [a = 0, b = 0, c = 0, d = 1] = mix(from.turn, to.turn, sign);
  const length = Math.hypot(a, b, c, d);
  return { at: [x, y, z], turn: [a / length, b / length, c / length, d / length] };
}
