import { FACES } from "../../dice.ts";
import { fraction } from "../../fraction.ts";
import type { Odds } from "../../log.ts";
import type { BetId } from "../../table.ts";
import { waysToRoll } from "../craps/line.ts";
import {
  type Bet,
  come,
  EVEN,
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

export const SMALL = [2, 3, 4, 5, 6];
export const TALL = [8, 9, 10, 11, 12];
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
    ["pass", { ...line("do", rules), ...contract(onComeOut) }],
    ["pass-odds", { ...pointRace("do", trueOdds), raise: withPoint, behind: { flat: "pass", limit } }],
    ["come", { ...come("do", "come", rules), raise: withPoint }],
    ...boxNumbers(rules).flatMap((n): Row[] => [
      [`come-${n}`, { ...race("do", n, EVEN), raise: withPoint, lower: () => "committed" }],
      [
        `come-odds-${n}`,
        { ...race("do", n, trueOdds(n)), worksOnComeOut: false, behind: { flat: `come-${n}`, limit } },
      ],
      [`place-${n}`, { ...race("do", n, PLACE_ODDS[waysToRoll(n)] ?? EVEN), ...standing }],
      [`buy-${n}`, { ...race("do", n, trueOdds(n)), ...standing, commission: "stake" }],
    ]),
  ];
}

const WORKING = { staysUp: true, worksOnComeOut: true } as const;

function againstTheDice(rules: CasinoRules): Row[] {
  const limit = (number: number): Odds => [oddsMultiple(rules, number) * waysToRoll(7), waysToRoll(number)];
  return [
    ["dont-pass", { ...line("dont", rules), raise: onComeOut }],
    ["dont-pass-odds", { ...pointRace("dont", layOdds), raise: withPoint, behind: { flat: "dont-pass", limit } }],
    ["dont-come", { ...come("dont", "dont-come", rules), raise: withPoint }],
    ...boxNumbers(rules).flatMap((n): Row[] => [
      [`dont-come-${n}`, { ...race("dont", n, EVEN), raise: () => "travelsOnly" }],
      [
        `dont-come-odds-${n}`,
        { ...race("dont", n, layOdds(n)), worksOnComeOut: true, behind: { flat: `dont-come-${n}`, limit } },
      ],
      [`lose-${n}`, { ...race("dont", n, LOSE_ODDS[waysToRoll(n)] ?? EVEN), ...WORKING }],
      [`lay-${n}`, { ...race("dont", n, layOdds(n)), ...WORKING, commission: "win" }],
    ]),
  ];
}

function hop(low: number, high: number): Paytable {
  return (dice) => {
    if (Math.min(...dice) !== low || Math.max(...dice) !== high) return 0;
    return low === high ? 30 : 15;
  };
}

function oneThrowBets(rules: CasinoRules): Row[] {
  const horn = Object.values(HORN);
  return [
    ["field", oneThrow(onTotals(rules.field === "triple-12" ? { ...FIELD, 12: 3 } : FIELD))],
    ["any-seven", oneThrow(ANY_SEVEN)],
    ["any-craps", oneThrow(ANY_CRAPS)],
    ["two", oneThrow(HORN[2])],
    ["three", oneThrow(HORN[3])],
    ["eleven", oneThrow(HORN[11])],
    ["twelve", oneThrow(HORN[12])],
    ["horn", oneThrow(...horn)],
    ...Object.entries(HORN).map(([total, high]): Row => [`horn-high-${total}`, oneThrow(...horn, high)]),
    ["world", oneThrow(...horn, ANY_SEVEN)],
    ["c-and-e", oneThrow(ANY_CRAPS, HORN[11])],
    ...FACES.flatMap((a) => FACES.filter((b) => a <= b).map((b): Row => [`hop-${a}-${b}`, oneThrow(hop(a, b))])),
  ];
}

function sideBets(rules: CasinoRules): Row[] {
  const [half, whole] = BONUS_WINS[rules.bonus];
  return [
    ...[6, 8].map((n): Row => [`big-${n}`, { ...race("do", n, EVEN), ...WORKING }]),
    ...[4, 6, 8, 10].map((n): Row => [`hard-${n}`, { ...hardway(n, [HARD_WINS[waysToRoll(n)] ?? 1, 1]), ...WORKING }]),
    ["small", { ...sweep(SMALL, half), ...contract(afterSeven) }],
    ["tall", { ...sweep(TALL, half), ...contract(afterSeven) }],
    ["all", { ...sweep([...SMALL, ...TALL], whole), ...contract(afterSeven) }],
  ];
}

const FIRE: Row = ["fire", { ...fire(FIRE_WINS), ...contract(onNewHand) }];

const layouts = new WeakMap<CasinoRules, Layout>();

/** Every bet that these rules offer. It is built once for each table. */
export function layoutOf(rules: CasinoRules): Layout {
  const known = layouts.get(rules);
  if (known) return known;
  const against = rules.crapless ? [] : [...againstTheDice(rules), FIRE];
  const layout = new Map([...withTheDice(rules), ...against, ...oneThrowBets(rules), ...sideBets(rules)]);
  layouts.set(rules, layout);
  return layout;
}
