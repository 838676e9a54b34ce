// Building a strategy on the felt, and choosing among those that there are.

import { counted } from "../../../../words/en/grammar.ts";
import { count } from "../../../../words/numbers.ts";
import type { Setup } from "../../setup.ts";
import type { LeaveAt, Press } from "../../steps/format.ts";
import type { Hit } from "./system.ts";

export const builder = {
  title: "Build a strategy",
  start: "First",
  heading: (heading: string) => `${heading}: `,
  putChipsDown: "Tap the felt, or Inside or Across.",
  nothing: "nothing on the felt",
  step: (place: number) => `Step ${count(place)}`,
  removeStep: (heading: string) => `Remove: ${heading}`,
  inside: "Inside",
  across: "Across",
  moreBets: "More bets",
  typeAmounts: "Amounts",
  minLowered: (min: number) => `The table's minimum is now ${count(min)}, so that it takes this bet.`,
  oddsBehind: (bet: string) => `Odds behind ${bet}`,
  noOdds: "none",
  comeBets: "Come bets on numbers, at most",

  /** What a step can be. */
  kinds: {
    same: "Same bet",
    press: "Press",
    "half-press": "Half press",
    "power-press": "Power press",
    "press-6-8": "Press 6 and 8 together",
    layout: "Go up or down",
    double: "Double the bets",
    down: "Take it all down",
    again: "Back to the first step",
  } satisfies Record<Press | "layout" | "double" | "down" | "again", string>,
  toAnother: "to another layout",
  becomes: (was: number, now: number) => `${count(was)} → ${count(now)}`,
  next: (heading: string) => `${heading}…`,
  counting: (hit: Hit) => `Count ${hit}s`,
  onAny: "On any of them",
  onEach: "On each by itself",
  whichCount: (hit: Hit) => `Whose ${hit}s count`,
  comeOut: "Bet on come-outs too",

  otherwise: "And then",
  addTurn: "More: losses, points, counts, leaving",
  turns: {
    hits: (hit: Hit) => [`After so many ${hit}s`, `After ${hit} {count} of a shooter`],
    throws: () => ["After so many throws", "After throw {count} of a shooter"],
  },
  howMany: "How many",
  leave: {
    profit: ["Leave at a profit", "Leave when {chips} ahead"],
    loss: ["Leave at a loss", "Leave when {chips} behind"],
    fall: ["Leave on a fall from your best", "Leave on falling {chips} from your best"],
  } satisfies Record<LeaveAt, readonly [name: string, phrase: string]>,
  toRules: "Write it as rules",
  toSteps: "Back to the felt",
  losesRules: "The felt cannot show your changes to the rules, so it goes back to the steps as you left them.",

  readBack: "How it plays",
  withPoint: "With the first point on",
  triedOn: ({ shooters, throws }: Setup) =>
    `The figures are for sessions of ${shooters ? counted(shooters, "shooter") : counted(throws, "throw")}.`,
  needsBet: "Put a bet down to see how it does.",
  needsRule: "Add a rule to see how it does.",
  refused: (fault: string) => `That change was not made: ${fault}`,
  name: "Name",
  unnamed: "My strategy",
  copyOf: (name: string) => `My ${name}`,
  save: "Save",
  file: "Download as a file",
  draft: "This is the draft that you left unsaved.",
  throwAway: "Throw the draft away",
  throwItAway: "The changes that you have not saved will be lost.",
  forget: "Delete",
  forgetIt: "Delete this strategy from this browser? Links and files that hold it will still open.",
};

export const picker = {
  new: "New strategy",
  search: "Search",
  noMatch: "No strategy matches.",
  openOrPaste: "Open or paste",
  paste: "A link, or a strategy's text",
  pasted: "what was pasted",
  add: "Add it",
  draft: (name: string) => `Draft: ${name}`,
  fromLink: "From a link.",
  notPreset: (name: string) => `${name} (own)`,
};

export type BuilderWords = typeof builder;
export type PickerWords = typeof picker;
