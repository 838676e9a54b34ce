import { compose, type Pose, rotate, SIDES, UP, type Vector } from "./pose.ts";
import { BOWL, FELT, SLANT, type SurfaceName } from "./surfaces.ts";

/** The dice that make a hand are lit, and the others dimmed. */
export type Mark = "lit" | "dim";

/** The side of a die in pixels, and where a place on the surface is drawn. */
export interface View {
  readonly side: number;
  place(x: number, y: number): [number, number];
}

export function viewOf(surface: SurfaceName | "close-up", width: number, height: number): View {
  const centred = (side: number, down: number, across = side, deep = side): View => ({
    side,
    place: (x, y) => [width / 2 + x * across, height / 2 + down * side - y * deep],
  });
  if (surface === "bowl") return centred(width / 2 / BOWL.outside, SLANT * BOWL.height);
  if (surface === "close-up") return centred(Math.min(width / 3.2, height / 1.55), 0.19);
  // The felt fills a box of any shape. Paths are stretched to reach its walls, and the dice themselves are not.
  const side = Math.min(width / 2 / (FELT.x + FELT.wall), height / (2 * (FELT.y + FELT.wall) + FELT.farWall));
  const across = (width / 2 - (FELT.wall + 0.6) * side) / (FELT.x - 0.6);
  const deep = (height / 2 - (FELT.wall + FELT.farWall / 2 + 0.6) * side) / (FELT.y - 0.6);
  return centred(side, FELT.farWall / 2, across, deep);
}

const ROUNDING = 0.12;
const TO_EYE: Vector = [0, -SLANT, 1];
const TO_LAMP: Vector = [-0.35, 0.1, 0.93];

/** Each face's pips, as cells of a square of three by three. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const ivory = (light: number): string => `rgb(${255 * light} ${251 * light ** 1.1} ${238 * light ** 1.35})`;

interface SeenFace {
  readonly pips: readonly number[];
  readonly light: number;
  /** The transform that draws on this face, or on a plane parallel to it, so far out from the die's centre. */
  plane(out: number): readonly [number, number, number, number, number, number];
}

/** The faces of a die that can be seen, darkest first. */
function facesOf({ at: [x, y, z], turn }: Pose, view: View): SeenFace[] {
  const [left, top] = view.place(x, y);
  // A die in the air is nearer, and so a little larger.
  const size = view.side * (1 + 0.04 * (z - 0.5));
  const drawn = ([across, deep, up]: Vector): [number, number] => [across * size, -(deep + SLANT * up) * size];
  return SIDES.flatMap((side, index) => {
    const facing = compose(turn, side);
    const normal = rotate(facing, UP);
    if (dot(normal, TO_EYE) <= 0) return [];
    const [dx, dy] = drawn(normal);
    const axes = [...drawn(rotate(facing, [1, 0, 0])), ...drawn(rotate(facing, [0, 1, 0]))] as const;
    const plane = (out: number) => [...axes, left + dx * out, top - SLANT * z * view.side + dy * out] as const;
    return { pips: PIPS[index] ?? [], light: Math.min(1, 0.7 + 0.33 * dot(normal, TO_LAMP)), plane };
  }).sort((a, b) => a.light - b.light);
}

type Context = CanvasRenderingContext2D;

interface SeenDie {
  readonly faces: readonly SeenFace[];
  /** How far the die is off the surface. */
  readonly lift: number;
  readonly mark: Mark | undefined;
}

function paintShadow(context: Context, { faces, lift, mark }: SeenDie, view: View): void {
  const isLit = mark === "lit";
  context.save();
  context.shadowColor = isLit ? "#ffe08a" : `rgb(0 0 0 / ${0.75 / (1 + lift)})`;
  context.shadowBlur = view.side * (isLit ? 0.6 : 0.2 + 0.12 * lift);
  context.shadowOffsetX = isLit ? 0 : view.side * (0.14 + 0.15 * lift);
  context.shadowOffsetY = isLit ? 0 : view.side * (0.1 + SLANT * lift);
  context.beginPath();
  for (const { plane } of faces) {
    context.setTransform(...plane(0.43));
    context.rect(-0.43, -0.43, 0.86, 0.86);
  }
  context.resetTransform();
  context.fillStyle = ivory(0.7);
  for (let coat = isLit ? 3 : 1; coat > 0; coat--) context.fill();
  context.restore();
}

function paintDie(context: Context, { faces, mark }: SeenDie, view: View): void {
  const lamp = mark === "dim" ? 0.76 : 1;
  // A smaller cube, outlined with a round pen, is a cube with rounded edges.
  const core = 0.5 - ROUNDING;
  context.lineJoin = "round";
  context.lineWidth = 2 * ROUNDING * view.side;
  for (const { plane, light } of faces) {
    context.beginPath();
    context.setTransform(...plane(core));
    context.rect(-core, -core, 2 * core, 2 * core);
    context.resetTransform();
    context.strokeStyle = context.fillStyle = ivory(lamp * light * 0.9);
    context.fill();
    context.stroke();
  }
  for (const { plane, light, pips } of faces) {
    context.setTransform(...plane(0.49));
    context.beginPath();
    context.roundRect(-0.43, -0.43, 0.86, 0.86, 0.17);
    context.fillStyle = ivory(lamp * light);
    context.fill();
    const isAce = pips.length === 1;
    context.beginPath();
    for (const cell of pips) {
      const [x, y] = [0.235 * ((cell % 3) - 1), 0.235 * (Math.floor(cell / 3) - 1)];
      context.moveTo(x, y);
      context.arc(x, y, isAce ? 0.18 : 0.092, 0, 2 * Math.PI);
    }
    context.fillStyle = isAce ? `rgb(${200 * light} 30 40)` : "#14100c";
    context.fill();
  }
  context.resetTransform();
}

export function paint(context: Context, poses: readonly Pose[], view: View, marks: readonly Mark[] = []): void {
  context.clearRect(0, 0, context.canvas.width, context.canvas.height);
  const farthestFirst = [...poses.entries()].sort(([, a], [, b]) => dot(a.at, TO_EYE) - dot(b.at, TO_EYE));
  const dice = farthestFirst.map(([die, pose]) => ({
    faces: facesOf(pose, view),
    lift: pose.at[2] - 0.5,
    mark: marks[die],
  }));
  for (const die of dice) paintShadow(context, die, view);
  for (const die of dice) paintDie(context, die, view);
}
