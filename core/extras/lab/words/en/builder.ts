// Building a strategy on the felt, and choosing among those that there are.

import { counted } from "../../../../words/en/grammar.ts";
import { count } from "../../../../words/numbers.ts";
import type { Setup } from "../../setup.ts";
import type { LeaveAt } from "../../steps/format.ts";
import type { Press } from "../../strategy/format.ts";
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
  wantsNumber: (box: string, least: number, most: number) =>
    `“${box}” takes a whole number from ${count(least)} to ${count(most)}.`,
  underMinimum: (bets: string, min: number) => `The table's minimum of ${count(min)} is more than you bet on ${bets}.`,
  scaleUp: "Scale the bets up",
  lowerMin: (min: number) => `Set the lab's minimum to ${count(min)}`,
  scaled: (min: number) => `Its amounts were written for a minimum of ${count(min)}, and are scaled to this table's.`,
  asWritten: "Use them as written",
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
    rise: "Keep rising, with no top",
  } satisfies Record<Press | "layout" | "double" | "down" | "again" | "rise", string>,
  toAnother: "to another layout",
  becomes: (was: number, now: number) => `${count(was)} → ${count(now)}`,
  next: (heading: string) => `${heading}…`,
  counting: (hit: Hit) => `Count ${hit}s`,
  onAny: "On any of them",
  onEach: "On each by itself",
  whichCount: (hit: Hit) => `Whose ${hit}s count`,
  covered: "A number that Pass or Come covers",
  staysUp: "Stays up",
  leftOff: "Is left off",

  group: (place: number) => `Group ${count(place)}`,
  addGroup: "Another group of bets",
  when: "When",
  whens: {
    always: "On every throw",
    "point-on": "With a point on",
    "come-out": "On come-outs only",
    afterPoint: "Just after the point is set",
    without: "After a run without…",
  },
  whenAllowed: "Whenever the table takes it",
  throws: "Throws",
  without: "Without",

  otherwise: "And then",
  addTurn: "More: losses, points, counts, leaving",
  turns: {
    hits: (hit: Hit) => `A count of the shooter's ${hit}s`,
    throws: () => "A count of the shooter's throws",
  },
  leave: {
    profit: "Leave when ahead by",
    loss: "Leave when behind by",
    fall: "Leave when below your best by",
  } satisfies Record<LeaveAt, string>,
  rules: "Rules",
  rulesHow: "Rules are written in JSON, and are followed in order before each throw.",
  schema: "The format's schema",
  toRules: "Write it as rules",
  toSteps: "Back to the felt",
  losesRules: "The felt cannot show your changes to the rules, so it goes back to the steps as you left them.",

  readBack: "How it plays",
  withPoint: "With the first point on",
  triedOn: ({ shooters, throws }: Setup) =>
    `The figures are for sessions of ${shooters ? counted(shooters, "shooter") : counted(throws, "throw")}.`,
  needsBet: "Put a bet down to see how it does.",
  needsMending: "Mend the rules to see how they do.",
  risk: "Runs short or leaves behind",
  refused: (fault: string) => `That change was not made: ${fault}`,
  name: "Name",
  about: "In your own words (shown on its plan)",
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
