// A system as its players say it: a layout, and what follows each hit. It is turned into rules on reading.

import * as z from "zod/mini";
import type { Amounts } from "../../../games/casino-craps/amounts.ts";
import { LARGEST_BET } from "../../../table/limits.ts";
import { MOST } from "../limits.ts";
import { EVERY_BET } from "../strategy/bets.ts";
import { defined, listOf, odds, whole } from "../strategy/format.ts";

/** The bets that can have odds behind them. */
export const LINES = ["pass", "dont-pass", "come", "dont-come"] as const;

/** What may follow a hit, other than a new layout. */
export const PRESSES = ["same", "press", "half-press", "power-press", "press-6-8"] as const;

/** What may move the steps, in the order in which it is heeded. */
export const CAUSES = ["hit", "loss", "hits", "throws", "point-made", "seven-out"] as const satisfies Cause[];

export const LEAVE_AT = ["profit", "loss", "fall"] as const;

/** The bets that chips are put on: not odds, which are a multiple, nor a come bet that has travelled. */
export const PLACEABLE = [...EVERY_BET]
  .filter(([, { behind, family, number }]) => !behind && !(number && LINES.some((line) => line === family)))
  .map(([id]) => id);

const placeable = defined("placeable", z.enum(PLACEABLE));
const chips = whole(1, MOST.units);
/** Zod's own type for it would let a stake be undefined, which no file can say. */
const layout = z.partialRecord(placeable, chips) as z.ZodMiniType<Amounts>;
const step = z.union([layout, z.enum(PRESSES)]);

/** Steps to go up, or with a minus down. */
const go = defined("go", z.union([whole(-MOST.rungs, MOST.rungs), z.enum(["again", "sit-out"])]));
const counted = z.strictObject({ count: whole(1, MOST.throws), go });

export const systemFields = {
  min: whole(1, LARGEST_BET),
  steps: listOf(step, MOST.rungs),
  each: z.optional(z.boolean()),
  loop: z.optional(whole(1, MOST.rungs)),
  hitsOn: z.optional(listOf(placeable, PLACEABLE.length)),
  comeOut: z.optional(z.boolean()),
  uncovered: z.optional(z.boolean()),
  odds: z.optional(z.partialRecord(z.enum(LINES), odds.shape.odds)),
  comeBets: z.optional(whole(1, 6)),
  after: z.optional(
    z.partial(z.strictObject({ hit: go, loss: go, "seven-out": go, "point-made": go, hits: counted, throws: counted })),
  ),
  leave: z.optional(z.partialRecord(z.enum(LEAVE_AT), whole(1, MOST.chips))),
};

export type System = z.infer<z.ZodMiniObject<typeof systemFields>>;
export type Press = (typeof PRESSES)[number];
export type LineBet = (typeof LINES)[number];
export type LeaveAt = (typeof LEAVE_AT)[number];
export type Step = z.infer<typeof step>;
export type Go = z.infer<typeof go>;
export type After = NonNullable<System["after"]>;
export type Cause = keyof After;
