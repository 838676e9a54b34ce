import type { SetName } from "../../games/chinchirorin/sets.ts";
import { counted } from "./grammar.ts";

export const bowlGuide = {
  sets: {
    "cee-lo": "Cee-lo: even money",
    japanese: "Japanese: three throws, multiples",
    kaiji: "Kaiji: every hand is compared",
    suikoden: "Suikoden: 1-1-1 loses",
    street: "Street: one pot, no banker",
  } satisfies Record<SetName, string>,

  scoring: "Throw three dice. With a pair, the odd die is your point: the pair's value never counts.",
  untilScored: "A throw with no score is thrown again, until one scores.",
  tries: (tries: number) => `A throw with no score is thrown again, up to ${tries} throws in all.`,
  againstBank: "Stake, and the banker throws first. Then you throw, and the higher hand wins.",
  ties: { push: "Equal hands push.", banker: "Equal hands go to the banker, for one stake." },
  withHouseRules: (set: string) => `${set}, with house rules`,
  prospects: (win: string, push: string, lose: string) =>
    `A stake wins ${win} of the time, pushes ${push} and loses ${lose}.`,
  edge: {
    banker: (share: string) => `The banker's edge is ${share}.`,
    player: (share: string) => `The player has the edge, by ${share}.`,
    none: "Neither side has an edge.",
  },
  outright: "When the banker throws an outright hand, it settles every stake at once.",
  multiplied: (lowRun: number) => `The winner's multiple is paid${lowRun > 1 ? `, ×${lowRun} against 1-2-3` : ""}.`,
  forPot: (ante: number) =>
    `Everyone puts in ${ante} and throws. The best hand takes the pot; tied leaders throw again.`,
  bankRules: {
    house: "The house banks every round.",
    rotating: "The bank moves on each round. Alone, you play the house.",
    "until-beaten": "The banker keeps the bank after a round that they win on balance. Alone, you play the house.",
  },
  rise: (rounds: number) => `The minimum doubles every ${counted(rounds, "round")}.`,
  rising:
    "The stakes double up to twice in a match. When the bank goes round, the match is fitted to whole turns of it.",
  hand: "Hand, best first",
  effect: "Pays",
  chance: "Chance in a turn",
  wins: (multiple: number) => `wins ×${multiple}`,
  threeAlike: "three alike",
  triples: "Triple",
};

export type BowlGuideWords = typeof bowlGuide;
