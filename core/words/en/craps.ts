import type { Faces } from "../../maths/dice.ts";
import type { Who } from "../call.ts";
import { does, either, subject } from "./grammar.ts";

export const craps = {
  moments: { pointMade: "Point made", sevenOut: "Seven out" },
  rolled: (thrower: Who, dice: Faces, total: number) => `${subject(thrower)} rolled ${dice.join(" + ")} = ${total}. `,
  wins: (owner: Who) => `${does(owner, "win")}!`,
  loses: (owner: Who) => `${does(owner, "lose")}.`,
  pointIs: (point: number) => `The point is ${point}.`,
  rollsOn: (point: number) => `The point is still ${point}.`,
  natural: "7 or 11 on the first throw wins.",
  craps: "2, 3 or 12 on the first throw loses.",
  madePoint: (point: number) => `The ${point} came before a 7.`,
  sevenOut: (point: number) => `A 7 came before the ${point}.`,
  congratulations: (name: string) => `Congratulations, ${name}!`,
  commiserations: (name: string) => `Bad luck, ${name}.`,

  greeting: (name: string) => `Welcome, ${name}! Shall we play?`,
  comeOut: "7 or 11 wins. 2, 3 or 12 loses.",
  target: (point: number) => `Roll ${point} again before a 7`,
  verdicts: { win: "win", lose: "lose" },
  examples: {
    win: (totals: readonly number[], isBet: boolean) =>
      `${either(totals.map(String))} first: ${isBet ? "Pass wins" : "you win"}`,
    lose: (totals: readonly number[], isBet: boolean) =>
      `${either(totals.map(String))} first: ${isBet ? "Pass loses" : "you lose"}`,
    point: (): string => "Any other: roll it again before a 7",
  },
  howToPlay: "How to play",
  stillCounts: (point: number) =>
    `The point is ${point}. The game is played out without you, and still counts as yours, won or lost.`,
  waits: (point: number) =>
    `The point is ${point}. Nobody else is here to throw, so the game waits, and counts as yours whoever ends it.`,
  shooter: "shooter",
  play: "Play",
  playAgain: "Play again",
  roll: "Roll",
  rollOn: "Roll on by itself",

  guide: [
    "Throw two dice. On the first throw, the come-out, 7 or 11 wins, and 2, 3 or 12 loses.",
    "Any other total becomes the point. Keep throwing: the point again wins, and a 7 loses.",
    "After each game the dice pass to the next seat. A game counts for whoever threw its come-out.",
  ],
  chance: (exact: string, percent: string) => `You win ${exact} of games, or ${percent}.`,
};

export type CrapsWords = typeof craps;
