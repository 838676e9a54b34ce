import { listed } from "../../../words/en/grammar.ts";

export const whoLoses = {
  title: "Who loses?",
  howMany: "How many of you?",
  names: "Names",
  done: "Done",
  numbered: (place: number) => `Player ${place}`,
  howTo: "Pass the phone round. Each throws to a hand, and the lowest loses.",
  order: "Best to worst: 4-5-6, three alike, a pair with the higher odd die, 1-2-3.",
  throwAs: (name: string) => `${name}: throw`,
  blank: (faces: string) => `${faces}. No score, so again…`,
  threw: (name: string, hand: string) => `${name} threw ${hand}.`,
  lowestSoFar: (hand: string) => `Lowest so far: ${hand}`,
  passTo: (name: string) => `Pass the phone to ${name}.`,
  tied: (names: readonly string[]) => `${listed(names)} tie for lowest, and throw again.`,
  tieBreak: "Tie-break",
  loses: (name: string) => `${name} loses`,
  lowestWas: (name: string, hand: string) => `${name} is lowest, with ${hand}.`,
  marks: { lowest: "lowest", safe: "safe", loser: "loses" },
  again: "Play again",
  restart: "Start again",
  restartWhy: "Every hand thrown so far is wiped, and everyone throws afresh.",
};

export type WhoLosesWords = typeof whoLoses;
