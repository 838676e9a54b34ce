import type { Sound } from "../sound.ts";
import type { Recording, STRUCK } from "./recording.ts";

/** The view is from above and a little in front: whatever is one die high is drawn this far up the screen. */
export const SLANT = 0.3;

/** In sides of a die, which dice.css draws to match. The wall curves up from the flat floor to the rim. */
export const BOWL = { floor: 2, rim: 3.35, height: 1.6, outside: 3.65 } as const;

/** Half the felt's width and depth, the thickness of its walls, and how much is drawn of the far wall's face. */
export const FELT = { x: 4.2, y: 2.3, wall: 0.25, farWall: 0.7 } as const;

export interface Surface {
  readonly dice: number;
  readonly sounds: Readonly<Record<(typeof STRUCK)[number], Sound>>;
  load(): Promise<{ readonly default: readonly Recording[] }>;
}

export const SURFACES = {
  bowl: { dice: 3, sounds: { floor: "china", wall: "china", die: "die" }, load: () => import("./bowl.json") },
  felt: { dice: 2, sounds: { floor: "felt", wall: "rubber", die: "die" }, load: () => import("./felt.json") },
} as const satisfies Record<string, Surface>;

export type SurfaceName = keyof typeof SURFACES;
