// The few ways in which a craps bet can behave. The layout is rows of these.

import { type Faces, totalOf } from "../../maths/dice.ts";
import type { Reason } from "../../refusal.ts";
import type { Odds } from "../../table/log.ts";
import type { BetId } from "../../table/table.ts";
import { verdictOf, waysToRoll } from "../craps/line.ts";
import { type CasinoRules, isSevenOut, marksAfter, type Situation } from "./state.ts";

export type Fate =
  | { readonly outcome: "win"; readonly odds: Odds }
  | { readonly outcome: "lose" | "push" }
  | { readonly outcome: "travel"; readonly to: BetId };

/** Says why not, when a bet may not be moved now. */
export type Gate = (situation: Situation) => Reason | undefined;

export interface Behaviour {
  /** What this throw does to the bet, if anything. */
  fate(situation: Situation, dice: Faces): Fate | undefined;
  /** A key that is equal wherever the bet's prospects are equal, so that solving the house edge takes few states. */
  progress?(situation: Situation): string;
  readonly raise?: Gate;
  readonly lower?: Gate;
  /** The number that it races against the 7. */
  readonly number?: number;
  /** The totals that it must collect. */
  readonly totals?: readonly number[];
  /** The pair of faces that it needs. */
  readonly faces?: Faces;
  /** The stake is split into this many equal parts. */
  readonly shares?: number;
  /** The flat bet that these odds stand behind, and how many times its size they may be. */
  readonly behind?: { readonly flat: BetId; limit(number: number): Odds };
  readonly staysUp?: true;
  /** Present when it may be called on and off: whether it works on a come-out when nobody has called it. */
  readonly worksOnComeOut?: boolean;
  readonly commission?: "stake" | "win";
}

const LINE_FAMILIES = ["pass", "dont-pass", "come", "dont-come"] as const;
const ODDS_FAMILIES = ["pass-odds", "dont-pass-odds", "come-odds", "dont-come-odds"] as const;
/** The families that a table's minimum holds for. */
export const MINIMUM_FAMILIES = [...LINE_FAMILIES, "place", "lose", "buy", "lay", "big", "field"] as const;
export const FAMILIES = [...MINIMUM_FAMILIES, ...ODDS_FAMILIES, "hard", "prop", "hop", "fire", "sweep"] as const;

export type Family = (typeof FAMILIES)[number];

/** A come bet keeps its family when it travels, and gains a `number`. */
export interface Bet extends Behaviour {
  readonly family: Family;
}

export const betOn = (family: Family, number: number): BetId => `${family}-${number}`;

/** With the dice, or against them. */
export type Side = "do" | "dont";

const AGAINST: readonly Family[] = ["dont-pass", "dont-pass-odds", "dont-come", "dont-come-odds", "lay", "lose"];

/** A bet that lasts only one throw is on neither side. */
export function sideOf(bet: Bet | undefined): Side | undefined {
  if (bet && !bet.shares) return AGAINST.includes(bet.family) ? "dont" : "do";
}

export const EVEN: Odds = [1, 1];

const LOSE: Fate = { outcome: "lose" };
const PUSH: Fate = { outcome: "push" };
const win = (odds: Odds): Fate => ({ outcome: "win", odds });

function raceFate(side: Side, number: number, odds: Odds, total: number): Fate | undefined {
  if (total !== number && total !== 7) return;
  return (total === number) === (side === "do") ? win(odds) : LOSE;
}

/** A number against the 7. */
export function race(side: Side, number: number, odds: Odds): Behaviour {
  return { number, fate: (_, dice) => raceFate(side, number, odds, totalOf(dice)) };
}

/** Whatever is the point against the 7. */
export function pointRace(side: Side, oddsOn: (point: number) => Odds): Behaviour {
  return { fate: ({ point }, dice) => (point ? raceFate(side, point, oddsOn(point), totalOf(dice)) : undefined) };
}

/** A pair against the 7 and every other way to make its total. */
export function hardway(number: number, odds: Odds): Behaviour {
  return {
    number,
    faces: [number / 2, number / 2],
    fate(_, dice): Fate | undefined {
      const fate = raceFate("do", number, odds, totalOf(dice));
      return fate && dice[0] !== dice[1] ? LOSE : fate;
    },
  };
}

function gameFate(side: Side, point: number | null, total: number, rules: CasinoRules): Fate | undefined {
  const verdict = verdictOf(point, total, rules.crapless);
  if (verdict !== "win" && verdict !== "lose") return;
  if (side === "dont" && total === rules.bar) return PUSH;
  return (verdict === "win") === (side === "do") ? win(EVEN) : LOSE;
}

/** A line bet, which is on the table's own game. */
export function line(side: Side, rules: CasinoRules): Behaviour {
  return {
    fate: ({ point }, dice) => gameFate(side, point, totalOf(dice), rules),
    progress: ({ point }) => `${point}`,
  };
}

/** A come bet is a game of its own, whose come-out is the next throw. */
export function come(side: Side, family: Family, rules: CasinoRules): Behaviour {
  return {
    fate: (_, dice) =>
      gameFate(side, null, totalOf(dice), rules) ?? { outcome: "travel", to: betOn(family, totalOf(dice)) },
  };
}

/** What one chip wins on a throw. 0 loses it. */
export type Paytable = (dice: Faces) => number;

export function onTotals(wins: Readonly<Record<number, number>>): Paytable {
  return (dice) => wins[totalOf(dice)] ?? 0;
}

/** Settled by the next throw, with an equal share of the stake on each paytable. */
export function oneThrow(...parts: Paytable[]): Behaviour {
  const shares = parts.length;
  return {
    shares,
    fate(_, dice): Fate {
      const net = parts.reduce((sum, part) => sum + (part(dice) || -1), 0);
      if (net === 0) return PUSH;
      return net > 0 ? win([net, shares]) : LOSE;
    },
  };
}

/** A 4 is as likely as a 10, so a bet that collects totals is as far on with either. */
const likelihoods = (totals: readonly number[]): string => `${totals.map(waysToRoll).sort()}`;

/** Different points made in one hand. `wins` is keyed by how many. */
export function fire(wins: Readonly<Record<number, number>>): Behaviour {
  const most = Math.max(...Object.keys(wins).map(Number));
  return {
    fate(situation, dice): Fate | undefined {
      const total = totalOf(dice);
      const over = isSevenOut(situation.point, total);
      const { length } = (over ? situation : marksAfter(situation, total)).made;
      if (!over && length < most) return;
      return wins[length] ? win([wins[length], 1]) : LOSE;
    },
    progress: ({ point, made }) => `${point && [waysToRoll(point), made.includes(point)]} ${likelihoods(made)}`,
  };
}

/** Every one of these totals before any 7. */
export function sweep(totals: readonly number[], wins: number): Behaviour {
  return {
    totals,
    fate({ seen }, dice): Fate | undefined {
      const total = totalOf(dice);
      if (total === 7) return LOSE;
      return totals.every((each) => each === total || seen.includes(each)) ? win([wins, 1]) : undefined;
    },
    progress: ({ seen }) => likelihoods(seen.filter((total) => totals.includes(total))),
  };
}
