import { counted } from "../../../../words/en/grammar.ts";
import { setup } from "../../../../words/en/setup.ts";
import { count } from "../../../../words/numbers.ts";
import type { Multiple } from "../../multiples.ts";
import { builder, picker } from "./builder.ts";
import { labFindings } from "./findings.ts";
import { play } from "./play.ts";
import { presets } from "./presets.ts";
import { rules } from "./rules.ts";
import { system } from "./system.ts";

export const lab = {
  findings: labFindings,
  presets,
  rules,
  system,
  builder,
  picker,
  play,
  setup,

  title: "Strategy lab",
  ask: "Your question",
  questions: {
    lasts: "How long will my money last?",
    goal: (goal: number) => `What is my chance of leaving with ${count(goal)}?`,
    shooters: "What does one shooter do to it?",
    odds: "How much odds should I take?",
  },
  backToQuestions: "Back to the questions",
  fields: {
    chips: "Bankroll",
    goal: "Goal",
    min: "Minimum",
    max: "Maximum",
    hours: "Hours",
    throws: "Throws",
    shooters: "Shooters",
    sessions: "Sessions",
    seed: "Seed",
  },
  pace: "Throws an hour",
  paces: {
    full: (pace: number) => `${count(pace)}: a full table`,
    empty: (pace: number) => `${count(pace)}: an empty table`,
    machine: (pace: number) => `${count(pace)}: a machine`,
  },
  strategies: "Strategies",
  ticked: (many: number) => counted(many, "strategy", "strategies"),
  houseRules: "House rules",
  done: "Done",
  tickOne: "Tick at least one strategy.",
  tickLine: "Odds go behind a line or come bet. Tick a strategy that has one.",
  openStrategy: "Open a strategy file",
  cannotUse: (what: string, why: string) => `Cannot use ${what}. ${why}`,
  cannotRead: "The file could not be read.",
  inLink: "a strategy in this link",

  results: "Results",
  playing: (done: number, all: number) => `Playing: ${count(done)} of ${count(all)} sessions`,
  stoppedAt: (done: number, all: number) => `Stopped at ${count(done)} of ${count(all)} sessions`,
  runAgain: "Run again",
  newDice: "New dice",
  strategy: "Strategy",
  pictures: {
    endings: "How sessions end",
    goal: "Chance of reaching the goal",
    shooters: "The net of 9 hands in 10",
    hands: { outer: "9 in 10", inner: "Half", mark: "Even" },
  },
  endings: { ranOut: "Runs short", leftBehind: "Leaves behind", played: "Plays its time", leftAhead: "Leaves ahead" },
  multiple: (multiple: Multiple): string => (multiple === 0 ? "No odds" : `${multiple}×`),
  withOdds: (title: string, multiple: Multiple) => `${title}: ${multiple === 0 ? "no odds" : `${multiple}× odds`}`,
  notPlayable: "Cannot be played as it is",
  ranOut: "Runs short",
  ahead: "Ends ahead",
  outlay: "Outlay",
  lasts: "3 in 4 last",
  reached: "Reaches the goal",
  bring: "Bring",
  hourly: "An hour costs",
  spread: "9 in 10 end with",
  worstHand: "Worst hand seen",
  edge: "House edge",
  error: "±",
  between: (least: string, most: string) => `${least} to ${most}`,
  fan: (name: string, throws: number, middle: number, least: number, most: number) =>
    `${name}: after ${counted(throws, "throw")} the middle session has ${count(middle)}, and 9 in 10 have ${count(least)} to ${count(most)}.`,
  bands: { line: "Middle session", inner: "Half of sessions", outer: "9 in 10" },
  asTable: "The chart as a table",
  percentiles: "That share of sessions has this many chips or fewer.",
  throw: "Throw",
  throws: (many: number) => counted(many, "throw"),
  stepThrough: "Step through",
  editCopy: "Edit a copy",
  edit: "Edit",
  editNamed: (name: string) => `Edit ${name}`,
  plan: "Your plan",
  playIt: "Play it",
  method: "How these figures are made",
  sameDice: "Every strategy plays the same sessions, on the same dice. The same seed throws them again.",
  meanings: {
    ranOut: "The strategy asks for a bet that the rack cannot pay. Play goes on with the bets that it can.",
    outlay: "The chips that its opening bets take from the rack.",
    lasts: "Three sessions in four go on this long without running short or leaving behind.",
    bring: "The bankroll that pays for every bet in 9 sessions out of 10.",
    hourly: "What it loses on average, from each bet's exact edge, on a rack that never runs short.",
    edge: "The share of all that is bet which the house keeps. No system turns it round.",
    error: "With other dice the figure would move, but 19 times in 20 the true one is this close.",
  },
  link: "Link to this experiment",
  copyLink: "Copy the link",
  download: "Download CSV",

  rolls: {
    heading: "What if I had played my own rolls?",
    label: "Rolls from a real table",
    how: "Paste totals, such as 7 8 6, or faces, such as 3+4 2+6, or a spreadsheet.",
    open: "Open a file",
    these: "these rolls",
    readAs: { faces: "Read them as faces", totals: "Read them as totals" },
    chart: "Rack plus bets after each throw. The list below gives the figures.",
    end: (chips: number, net: string) => `Ends with ${count(chips)} (${net})`,
    facts: (lowest: number, highest: number, cost: string) =>
      `Low ${count(lowest)}, high ${count(highest)}, cost ${cost}.`,
    ranOutAt: (thrown: number) => `${thrown ? `Runs short after throw ${count(thrown)}` : "Is short from the start"}.`,
    luck: "One run of dice shows luck, not merit. The cost is what the same bets lose on average.",
  },
};

export type LabWords = typeof lab;
