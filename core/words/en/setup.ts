import type { SetName } from "../../games/chinchirorin/sets.ts";
import { count } from "../numbers.ts";

export const setup = {
  game: "Game",
  set: "Rule set",
  sets: {
    "cee-lo": "Cee-lo",
    japanese: "Japanese",
    kaiji: "Kaiji",
    suikoden: "Suikoden",
    street: "Street",
  } satisfies Record<SetName, string>,
  bank: "Who banks",
  banks: { house: "The house", rotating: "In turn", "until-beaten": "Until beaten" },
  multiples: { tripleOne: "1-1-1", triples: "Any other triple", highRun: "4-5-6", lowRun: "1-2-3" },
  multiple: (hand: string, loses: boolean): string => `${hand} ${loses ? "loses" : "wins"}`,
  ties: "Equal hands",
  tiesGo: { push: "push", banker: "go to the banker" },
  casino: {
    odds: { label: "Odds limit", value: (value: string): string => (value === "3-4-5" ? "3-4-5×" : `${value}×`) },
    field: {
      label: "Field",
      value: (value: string): string => (value === "double" ? "2 and 12 pay double" : "12 pays triple"),
    },
    bar: { label: "Don't bets bar", value: (value: string): string => value },
    commission: {
      label: "Buy and lay commission",
      value: (value: string): string => (value === "on-win" ? "On the win" : "Up front"),
    },
    bonus: { label: "Small, Tall and All pay", value: (value: string): string => value },
    crapless: { label: "Crapless", value: (value: string): string => (value === "true" ? "Yes" : "No") },
  },
  ante: "Ante",
  chips: "Starting chips",
  min: "Minimum",
  max: "Maximum",
  stakes: "Stakes",
  stakeKinds: { rising: "Rising", level: "Level" },
  stakesNote: (range: string, isRising: boolean): string =>
    isRising ? `${range} at first, doubling up to twice.` : `${range} in every round.`,
  length: "Rounds to the podium",
  lengthNote: (rounds: number) => `${rounds} rounds is roughly ten minutes.`,
  fittedLength: (rounds: number) => `Fitted to whole turns of the bank. ${rounds} is 5 to 10 minutes.`,
  dice: "Dice",
  diceKinds: { fair: "Thrown by the table", entered: "Real dice: tap in the faces" },
  clock: "Clock",
  none: "None",
  more: "More",
  ownRules: (rules: readonly string[]) => `Your house rules: ${rules.join("; ")}.`,
  wholeNumber: (label: string) => `${label}: type a whole number, such as 300.`,
  outOfRange: (label: string, most: number) => `${label}: type a number from 1 to ${count(most)}.`,
  start: "Open the table",
  here: "On this phone",
  nextMatch: "Next match",
  endsMatch: "Starting it ends this match for everyone, as the standings are now. Bets still in play do not count.",
  startNext: "Start the match",
};

export type SetupWords = typeof setup;
