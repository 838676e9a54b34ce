// A strategy is data. The published JSON schema is made from this one.
import * as z from "zod/mini";
import { FAMILIES } from "../../../games/casino-craps/kinds.ts";
import { OUTCOMES } from "../../../table/log.ts";
import { MOST } from "../limits.ts";
import { EVERY_BET, GROUPS } from "./bets.ts";

const COMPARISONS = ["<", "<=", "=", ">=", ">"] as const;
const CALLS = ["on", "off", "usual"] as const;
const ROUNDINGS = ["up", "nearest", "down", "none"] as const;
export const LONGEST = { name: 60, about: 1000, counter: 24 } as const;

/** What a step or a rung can be, other than an amount. */
export const PRESSES = ["same", "press", "half-press", "power-press", "press-6-8"] as const;

export const listOf = <Item extends z.ZodMiniType>(item: Item, most: number, least = 1) =>
  z.array(item).check(z.minLength(least), z.maxLength(most));
export const whole = (least: number, most: number) => z.int().check(z.gte(least), z.lte(most));
const signed = (most: number) => z.number().check(z.gte(-most), z.lte(most));
export const text = (most: number) => z.string().check(z.minLength(1), z.maxLength(most));
export const defined = <Schema extends z.ZodMiniType>(id: string, schema: Schema): Schema => {
  z.globalRegistry.add(schema, { id });
  return schema;
};

export const bet = defined("bet", z.enum([...EVERY_BET.keys()]));
export const bets = defined("bets", listOf(z.enum([...EVERY_BET.keys(), ...GROUPS]), MOST.bets));
export const total = whole(2, 12);
const units = z.number().check(z.positive(), z.lte(MOST.units));
const counter = text(LONGEST.counter);

const not = z.optional(z.boolean());
const compared = { is: z.enum(COMPARISONS), value: signed(MOST.chips), not };

const fact = defined(
  "fact",
  z.discriminatedUnion("test", [
    z.strictObject({ test: z.enum(["come-out", "point-on", "new-shooter"]), not }),
    z.strictObject({ test: z.literal("point"), in: listOf(total, 11), not }),
    z.strictObject({ test: z.literal("total"), in: listOf(total, 11), not }),
    z.strictObject({ test: z.enum(["point-made", "seven-out"]), not }),
    z.strictObject({ test: z.enum(["result", "settled"]), bet, as: z.enum(OUTCOMES), not }),
    z.strictObject({ test: z.enum(["won", "lost"]), on: bets, not }),
    z.strictObject({ test: z.literal("hits"), on: bets, ...compared }),
    z.strictObject({ test: z.literal("covered"), number: total, not }),
    z.strictObject({ test: z.literal("amount"), bet, ...compared }),
    z.strictObject({ test: z.literal("up"), family: z.enum(FAMILIES), ...compared }),
    z.strictObject({ test: z.literal("counter"), counter, ...compared }),
    z.strictObject({ test: z.literal("rack"), ...compared }),
    z.strictObject({ test: z.enum(["net", "fall", "shooter-net"]), ...compared, inChips: z.optional(z.boolean()) }),
    z.strictObject({ test: z.enum(["streak", "throws"]), ...compared }),
  ]),
);

// Any condition can be written as alternatives that each need several facts, so nothing nests deeper.
const all = z.strictObject({ test: z.literal("all"), of: listOf(fact, MOST.conditions), not });
const alternative = z.discriminatedUnion("test", [fact, all]);
const any = z.strictObject({ test: z.literal("any"), of: listOf(alternative, MOST.conditions), not });
const condition = z.discriminatedUnion("test", [fact, all, any]);
const when = z.optional(defined("when", listOf(condition, MOST.conditions, 0)));

const factor = z.optional(signed(MOST.units));
const terms = z.strictObject({
  chips: z.optional(signed(MOST.chips)),
  units: factor,
  stake: factor,
  win: factor,
  fall: factor,
});
export const TERMS = Object.keys(terms.shape) as (keyof Terms)[];
const hasTerm = z.refine<object>((sum) => TERMS.some((term) => term in sum));
const sum = defined(
  "sum",
  z
    .strictObject({
      ...terms.shape,
      most: z.optional(terms.check(hasTerm)),
      round: z.optional(z.enum(ROUNDINGS)),
      only: z.optional(z.literal("won")),
    })
    .check(hasTerm),
);

const move = defined("move", z.union([whole(-MOST.rungs, MOST.rungs), z.literal("reset")]));
const ladder = z.strictObject({
  ladder: listOf(z.union([units, sum, z.enum(PRESSES)]), MOST.rungs),
  win: move,
  lose: move,
  top: z.optional(z.union([z.enum(["stay", "reset", "rise"]), whole(1, MOST.rungs)])),
});
export const odds = z.strictObject({ odds: z.union([units, z.literal("full")]) });

const rule = z.discriminatedUnion("do", [
  z.strictObject({
    when,
    do: z.literal("bet"),
    on: bets,
    amount: z.union([units, sum, odds, ladder]),
    follows: z.optional(bets),
    first: z.optional(whole(1, MOST.bets)),
    uncovered: z.optional(z.boolean()),
  }),
  z.strictObject({ when, do: z.literal("take-down"), on: bets }),
  z.strictObject({ when, do: z.literal("move"), on: bets, by: move }),
  z.strictObject({ when, do: z.literal("call"), on: bets, working: z.enum(CALLS) }),
  z.strictObject({ when, do: z.enum(["add", "set"]), counter, value: whole(-MOST.units, MOST.units) }),
  z.strictObject({ when, do: z.literal("stop") }),
]);

export const strategySchema = z.strictObject({
  $schema: z.optional(z.string()),
  name: text(LONGEST.name),
  about: z.optional(z.string().check(z.maxLength(LONGEST.about))),
  rules: listOf(rule, MOST.rules),
});

export type Strategy = z.infer<typeof strategySchema>;
export type Rule = z.infer<typeof rule>;
export type BetRule = Extract<Rule, { do: "bet" }>;
export type Amount = BetRule["amount"];
export type Terms = z.infer<typeof terms>;
export type Sum = z.infer<typeof sum>;
export type OddsAmount = z.infer<typeof odds>;
export type LadderMove = z.infer<typeof move>;
export type Ladder = z.infer<typeof ladder>;
export type Condition = z.infer<typeof condition>;
export type Fact = z.infer<typeof fact>;
export type Press = (typeof PRESSES)[number];
export type Rounding = (typeof ROUNDINGS)[number];
export type Comparison = (typeof COMPARISONS)[number];

/** All that is needed of a strategy to play it. */
export interface Playable {
  readonly rules: readonly Rule[];
}
