// The controls of the list of rules.

import { counted } from "../../../../words/en/grammar.ts";
import { count } from "../../../../words/numbers.ts";
import type { Terms } from "../../strategy/format.ts";
import type { Hole } from "../narration/rules.ts";

export const editor = {
  how: "Before each throw the rules are followed in order. Tap one to change it.",
  when: "When",
  always: "Before every throw",
  and: (clause: string) => `and ${clause}`,
  action: "Then",
  not: "Not",
  addCondition: "Add a condition",
  removeCondition: "Remove the condition",
  remove: (name: string) => `Remove ${name}`,
  addRule: "Add a rule",
  removeRule: "Remove the rule",
  up: "Move up",
  down: "Move down",

  chooseBet: "Choose a bet",
  chooseBets: "Choose the bets",
  mostBets: (most: number) => `A list holds at most ${count(most)} bets.`,
  oddsAndCome: "Odds, and come bets on their numbers",

  chips: "Chips",
  amountIs: "The amount",
  amountOn: (bet: string) => `The amount on ${bet}. The others follow it`,
  forms: { chips: "Chips", odds: "Odds", sum: "A sum", ladder: "A ladder" },
  rung: (place: number) => `Rung ${count(place)}`,
  addRung: "Add a rung",
  /** A box's name, and the phrase that it stands in. */
  terms: {
    stake: ["Times the stake", "{box} × the stake"],
    win: ["Times the last win", "{box} × the last win"],
    fall: ["Times the fall", "{box} × the fall from your best"],
    units: ["Chips", "{box} chips"],
    chips: ["Chips at any minimum", "{box} chips at any minimum"],
  } satisfies Record<keyof Terms, readonly [name: string, phrase: string]>,
  addTerm: "Add to the sum",
  rounding: "Rounding",
  onlyWon: "Change it only when it wins",
  atMost: "But at most",
  follows: "Go by the wins and losses of a group",
  followed: "The group",
  first: "Keep up",
  firstMany: (many: number): string => (many ? `only the first ${count(many)}` : "all of them"),
  uncovered: "Skip numbers that Pass or Come covers",
  /** What a screen reader calls the control in each hole. */
  holes: {
    in: "Totals",
    bet: "Bet",
    on: "Bets",
    of: "Conditions",
    is: "Comparison",
    value: "Number",
    as: "Result",
    family: "Kind of bet",
    number: "Number",
    counter: "Counter",
    working: "Call",
    by: "Move",
    win: "After a win",
    lose: "After a loss",
    top: "Past the last amount",
  } satisfies Record<Hole, string>,

  wantsNumber: (box: string, least: number, most: number, fractions: boolean) =>
    `“${box}” takes a ${fractions ? "number" : "whole number"} from ${count(least)} to ${count(most)}.`,
  wantsTotals: "Give totals from 2 to 12, such as 6, 8.",
  wantsName: (most: number) => `Give the counter a name of up to ${counted(most, "character")}.`,
};

export type EditorWords = typeof editor;
