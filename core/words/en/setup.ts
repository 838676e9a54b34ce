import type { SetName } from "../../games/chinchirorin/sets.ts";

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
  ante: "Ante",
  chips: "Starting chips",
  min: "Minimum",
  max: "Maximum",
  whyMax: "A maximum keeps one stake from breaking a friend's bank.",
  length: "Rounds to the podium",
  lengthNote: (rounds: number) => `${rounds} rounds is roughly ten minutes.`,
  dice: "Dice",
  diceKinds: { fair: "Thrown by the table", entered: "Real dice: tap in the faces" },
  clock: "Clock",
  none: "None",
  more: "More house rules",
  wholeNumber: (label: string) => `${label}: type a whole number, such as 300.`,
  start: "Open the table",
  nextMatch: "Next match",
  startNext: "Start the match",
};

export type SetupWords = typeof setup;
