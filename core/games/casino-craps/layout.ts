import { FACES } from "../../maths/dice.ts";
import { fraction } from "../../maths/fraction.ts";
import type { Odds } from "../../table/log.ts";
import type { BetId } from "../../table/table.ts";
import { waysToRoll } from "../craps/line.ts";
import {
  type Behaviour,
  type Bet,
  betOn,
  come,
  EVEN,
  type Family,
  fire,
  type Gate,
  hardway,
  line,
  oneThrow,
  onTotals,
  type Paytable,
  pointRace,
  race,
  sweep,
} from "./kinds.ts";
import type { CasinoRules } from "./state.ts";

export type Layout = ReadonlyMap<BetId, Bet>;

type Row = readonly [BetId, Bet];

const only = (family: Family, behaviour: Behaviour): Row => [family, { ...behaviour, family }];
const on = (family: Family, number: number, behaviour: Behaviour): Row => [
  betOn(family, number),
  { ...behaviour, family },
];
const prop = (id: BetId, ...parts: Paytable[]): Row => [id, { ...oneThrow(...parts), family: "prop" }];

const SMALL = [2, 3, 4, 5, 6];
const TALL = [8, 9, 10, 11, 12];
export const FIRE_WINS = { 4: 24, 5: 249, 6: 999 };

// These go by the number of ways to roll the box number, so that 4 and 10 share a line.
const PLACE_ODDS: Record<number, Odds> = { 1: [11, 2], 2: [11, 4], 3: [9, 5], 4: [7, 5], 5: [7, 6] };
const LOSE_ODDS: Record<number, Odds> = { 3: [5, 11], 4: [5, 8], 5: [4, 5] };
const HARD_WINS: Record<number, number> = { 3: 7, 5: 9 };

const ANY_SEVEN = onTotals({ 7: 4 });
const ANY_CRAPS = onTotals({ 2: 7, 3: 7, 12: 7 });
const HORN = { 2: onTotals({ 2: 30 }), 3: onTotals({ 3: 15 }), 11: onTotals({ 11: 15 }), 12: onTotals({ 12: 30 }) };
const FIELD = { 2: 2, 3: 1, 4: 1, 9: 1, 10: 1, 11: 1, 12: 2 };
const BONUS_WINS = { "30-30-150": [30, 150], "34-34-175": [34, 175] } as const;

const onComeOut: Gate = ({ point }) => (point === null ? undefined : "comeOutOnly");
const withPoint: Gate = ({ point }) => (point === null ? "pointOnly" : undefined);
const onNewHand: Gate = ({ fresh }) => (fresh ? undefined : "newHandOnly");
const afterSeven: Gate = ({ seen }) => (seen.length === 0 ? undefined : "afterSevenOnly");

/** For a bet that can come down only while it could still be made. */
const contract = (gate: Gate): Pick<Bet, "raise" | "lower"> => ({
  raise: gate,
  lower: (situation) => gate(situation) && "committed",
});

export const boxNumbers = ({ crapless }: Pick<CasinoRules, "crapless">): number[] =>
  crapless ? [...SMALL, ...TALL] : [4, 5, 6, 8, 9, 10];

function ratio(won: number, staked: number): Odds {
  const [top, bottom] = fraction(won, staked);
  return [Number(top), Number(bottom)];
}

const trueOdds = (number: number): Odds => ratio(waysToRoll(7), waysToRoll(number));
const layOdds = (number: number): Odds => ratio(waysToRoll(number), waysToRoll(7));

/** The multiple of the flat bet that may be taken, and that a lay may win. Under 3-4-5 it is the ways to roll. */
const oddsMultiple = ({ odds }: CasinoRules, number: number): number => (odds === "3-4-5" ? waysToRoll(number) : odds);

function withTheDice(rules: CasinoRules): Row[] {
  const limit = (number: number): Odds => [oddsMultiple(rules, number), 1];
  const standing = { staysUp: true, worksOnComeOut: false } as const;
  return [
    only("pass", { ...line("do", rules), ...contract(onComeOut) }),
    only("pass-odds", { ...pointRace("do", trueOdds), raise: withPoint, behind: { flat: "pass", limit } }),
    only("come", { ...come("do", "come", rules), raise: withPoint }),
    ...boxNumbers(rules).flatMap((n): Row[] => [
      on("come", n, { ...race("do", n, EVEN), raise: withPoint, lower: () => "committed" }),
      on("come-odds", n, {
        ...race("do", n, trueOdds(n)),
        worksOnComeOut: false,
        behind: { flat: betOn("come", n), limit },
      }),
      on("place", n, { ...race("do", n, PLACE_ODDS[waysToRoll(n)] ?? EVEN), ...standing }),
      on("buy", n, { ...race("do", n, trueOdds(n)), ...standing, commission: "stake" }),
    ]),
  ];
}

const WORKING = { staysUp: true, worksOnComeOut: true } as const;

function againstTheDice(rules: CasinoRules): Row[] {
  const limit = (number: number): Odds => [oddsMultiple(rules, number) * waysToRoll(7), waysToRoll(number)];
  return [
    only("dont-pass", { ...line("dont", rules), raise: onComeOut }),
    only("dont-pass-odds", { ...pointRace("dont", layOdds), raise: withPoint, behind: { flat: "dont-pass", limit } }),
    only("dont-come", { ...come("dont", "dont-come", rules), raise: withPoint }),
    ...boxNumbers(rules).flatMap((n): Row[] => [
      on("dont-come", n, { ...race("dont", n, EVEN), raise: () => "travelsOnly" }),
      on("dont-come-odds", n, {
        ...race("dont", n, layOdds(n)),
        worksOnComeOut: true,
        behind: { flat: betOn("dont-come", n), limit },
      }),
      on("lose", n, { ...race("dont", n, LOSE_ODDS[waysToRoll(n)] ?? EVEN), ...WORKING }),
      on("lay", n, { ...race("dont", n, layOdds(n)), ...WORKING, commission: "win" }),
    ]),
  ];
}

function hop(low: number, high: number): Row {
  const wins = low === high ? 30 : 15;
  const paytable: Paytable = (dice) => (Math.min(...dice) === low && Math.max(...dice) === high ? wins : 0);
  return [`hop-${low}-${high}`, { ...oneThrow(paytable), family: "hop", faces: [low, high] }];
}

function oneThrowBets(rules: CasinoRules): Row[] {
  const horn = Object.values(HORN);
  return [
    only("field", oneThrow(onTotals(rules.field === "triple-12" ? { ...FIELD, 12: 3 } : FIELD))),
    prop("any-seven", ANY_SEVEN),
    prop("any-craps", ANY_CRAPS),
    prop("two", HORN[2]),
    prop("three", HORN[3]),
    prop("eleven", HORN[11]),
    prop("twelve", HORN[12]),
    prop("horn", ...horn),
    ...Object.entries(HORN).map(([total, high]) => prop(`horn-high-${total}`, ...horn, high)),
    prop("world", ...horn, ANY_SEVEN),
    prop("c-and-e", ANY_CRAPS, HORN[11]),
    ...FACES.flatMap((a) => FACES.filter((b) => a <= b).map((b) => hop(a, b))),
  ];
}

function sideBets(rules: CasinoRules): Row[] {
  const [half, whole] = BONUS_WINS[rules.bonus];
  return [
    ...[6, 8].map((n) => on("big", n, { ...race("do", n, EVEN), ...WORKING })),
    ...[4, 6, 8, 10].map((n) => on("hard", n, { ...hardway(n, [HARD_WINS[waysToRoll(n)] ?? 1, 1]), ...WORKING })),
    ["small", { family: "sweep", ...sweep(SMALL, half), ...contract(afterSeven) }],
    ["tall", { family: "sweep", ...sweep(TALL, half), ...contract(afterSeven) }],
    ["all", { family: "sweep", ...sweep([...SMALL, ...TALL], whole), ...contract(afterSeven) }],
  ];
}

const FIRE: Row = only("fire", { ...fire(FIRE_WINS), ...contract(onNewHand) });

const layouts = new WeakMap<CasinoRules, Layout>();

/** Every bet that these rules offer. The layout is built once for each table. */
export function layoutOf(rules: CasinoRules): Layout {
  const known = layouts.get(rules);
  if (known) return known;
  const against = rules.crapless ? [] : [...againstTheDice(rules), FIRE];
  const layout = new Map([...withTheDice(rules), ...against, ...oneThrowBets(rules), ...sideBets(rules)]);
  layouts.set(rules, layout);
  return layout;
}
