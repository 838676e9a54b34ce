// A system as its players say it: groups of bets, each with a layout and what follows each hit. It is turned into
// rules on reading.
import * as z from "zod/mini";
import type { Amounts } from "../../../games/casino-craps/amounts.ts";
import { LARGEST_BET } from "../../../table/limits.ts";
import { MOST } from "../limits.ts";
import { EVERY_BET } from "../strategy/bets.ts";
import { defined, listOf, odds, PRESSES, type Strategy, strategySchema, total, whole } from "../strategy/format.ts";

/** The bets that can have odds behind them. */
export const LINES = ["pass", "dont-pass", "come", "dont-come"] as const;

/** What may move the steps, in the order in which the causes are heeded. */
export const CAUSES = ["hit", "loss", "hits", "throws", "point-made", "seven-out"] as const satisfies Cause[];

export const LEAVE_AT = ["profit", "loss", "fall"] as const;

/** The bets that chips are put on: not odds, which are a multiple, nor a come bet that has travelled. */
export const PLACEABLE = [...EVERY_BET]
  .filter(([, { behind, family, number }]) => !behind && !(number && LINES.some((line) => line === family)))
  .map(([id]) => id);

const placeable = defined("placeable", z.enum(PLACEABLE));
/** Zod's own type for a layout would let a stake be undefined, which no file can say. */
const layout = z.partialRecord(placeable, whole(1, MOST.units)) as z.ZodMiniType<Amounts>;
const step = z.union([layout, z.enum(PRESSES)]);

/** Steps to go up, or with a minus down. */
const go = defined("go", z.union([whole(-MOST.rungs, MOST.rungs), z.enum(["again", "sit-out"])]));
const throws = whole(1, MOST.throws);
const counted = z.strictObject({ count: throws, go });

const when = z.union([
  z.enum(["point-on", "come-out", "always"]),
  z.strictObject({ afterPoint: throws }),
  z.strictObject({ throws, without: listOf(total, 10) }),
]);

const group = z.strictObject({
  steps: listOf(step, MOST.rungs),
  when: z.optional(when),
  each: z.optional(z.boolean()),
  loop: z.optional(z.union([whole(1, MOST.rungs), z.literal("rise")])),
  hitsOn: z.optional(listOf(placeable, PLACEABLE.length)),
  uncovered: z.optional(z.boolean()),
  odds: z.optional(z.union([odds.shape.odds, z.partialRecord(z.enum(LINES), odds.shape.odds)])),
  comeBets: z.optional(whole(1, 6)),
  after: z.optional(
    z.partial(z.strictObject({ hit: go, loss: go, "seven-out": go, "point-made": go, hits: counted, throws: counted })),
  ),
});

const shared = {
  /** The minimum that the chips were written for, if they are to scale with the table's. */
  min: z.optional(whole(1, LARGEST_BET)),
  leave: z.optional(z.partialRecord(z.enum(LEAVE_AT), whole(1, MOST.chips))),
};

export const systemSchema = z.strictObject({ ...shared, groups: listOf(group, MOST.groups) });

/** A system of one group may give that group's fields as its own. `comeOut` is how release 1.2.0 wrote `when`. */
export const oneGroupSchema = z.strictObject({ ...shared, ...group.shape, comeOut: z.optional(z.boolean()) });

const heading = z.omit(strategySchema, { rules: true });

/** The forms of a file, by the field that tells each. */
export const FILE_FORMS = {
  rules: strategySchema,
  steps: z.extend(heading, oneGroupSchema.shape),
  groups: z.extend(heading, systemSchema.shape),
};

/** The published JSON schema is made from this one. */
export const fileSchema = z.union([FILE_FORMS.rules, FILE_FORMS.steps, FILE_FORMS.groups]);

export type StrategyFile = z.infer<typeof fileSchema>;
export type System = z.infer<typeof systemSchema>;
export type OneGroup = z.infer<typeof oneGroupSchema>;
export type Group = z.infer<typeof group>;
export type When = z.infer<typeof when>;
export type LineBet = (typeof LINES)[number];
export type LeaveAt = (typeof LEAVE_AT)[number];
export type Step = z.infer<typeof step>;
export type Go = z.infer<typeof go>;
export type After = NonNullable<Group["after"]>;
export type Cause = keyof After;

/** A strategy whose rules were made from steps. */
export interface BuiltStrategy extends Strategy {
  readonly system: System;
}

export const isBuilt = (strategy: Strategy): strategy is BuiltStrategy => "system" in strategy;
