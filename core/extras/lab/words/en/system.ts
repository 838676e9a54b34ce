// A system of steps, read back as its players would say it.

import { counted, either, listed } from "../../../../words/en/grammar.ts";
import { count } from "../../../../words/numbers.ts";
import type { Go, LeaveAt } from "../../steps/format.ts";
import type { Timing } from "../../steps/group.ts";
import type { Press } from "../../strategy/format.ts";

const ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split(" ");
const ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: "st", two: "nd", few: "rd" };
const PLURALS = new Intl.PluralRules("en", { type: "ordinal" });

const nth = (place: number): string =>
  ORDINALS[place - 1] ?? `${count(place)}${ENDINGS[PLURALS.select(place)] ?? "th"}`;

/** Numbers are hit, and other bets win. */
export type Hit = "hit" | "win";

export const system = {
  spread: {
    across: (chips: number) => `${count(chips)} across`,
    inside: (chips: number) => `${count(chips)} inside`,
    outside: (chips: number) => `${count(chips)} outside`,
  },
  numbers: (numbers: readonly number[]) => `the ${listed(numbers.map(String))}`,
  anyNumber: (numbers: readonly number[]) => `the ${either(numbers.map(String))}`,
  on: (chips: string, bets: string, many: number) => `${chips}${many > 1 ? " each" : ""} on ${bets}`,
  /** The parts have an "and" of their own, so the comma always stays. */
  together: (parts: readonly string[]) => [parts.slice(0, -1).join(", "), parts.at(-1)].filter(Boolean).join(", and "),
  /** "Pays 15 to 30" would be read as odds. */
  span: (least: number, most: number) => `${count(least)}–${count(most)}`,
  outlay: (chips: string) => `Outlay ${chips}.`,
  outlaySoFar: (chips: string) => `Outlay ${chips}, before a come bet travels.`,
  pays: (wins: string) => `Pays ${wins}.`,

  sentence: (when: string, what: string) => `${when}, ${what}.`,
  timing: {
    "come-out": "On each come-out",
    "point-on": "With a point on",
    "new-shooter": "With each new shooter",
    always: "On every throw",
  } satisfies Record<Timing, string>,
  afterPoint: (throws: number) => `For ${counted(throws, "throw")} after each point is set`,
  afterRun: (throws: number, totals: readonly number[], timing: string) =>
    `${timing ? `${timing}, if` : "Whenever"} the last ${throws > 1 ? `${count(throws)} throws` : "throw"} had no ${either(totals.map(String))}`,
  otherwiseDown: (bets: string) => `At any other time, take down ${bets}.`,
  group: (place: number, bets: string) => `Group ${place}: ${bets}.`,
  whenDue: (bets: string) => `${bets} as each step says`,
  bet: (bets: string) => `bet ${bets}`,
  comeBet: (bets: string, most: number) =>
    `bet ${bets}, until ${most === 1 ? "one is on a number" : `${most} are on numbers`}`,
  nothing: "Start with nothing on the felt.",
  notYet: "That bet is not in the first step.",
  working: "Have the numbers working on come-outs too.",
  uncovered: "Leave off a number while Pass or Come covers it.",
  odds: (lays: boolean, multiple: string, bet: string) => `${lays ? "Lay" : "Take"} ${multiple} odds behind ${bet}.`,
  hitsOn: (hit: Hit, bets: string) => `Only ${hit}s on ${bets} count.`,
  each: "Each bet goes through the steps by itself.",
  unmoved: (bets: string) => `No win or loss moves ${bets}.`,
  pairTogether: "The 6 and 8 share their steps.",
  whichPressed:
    "After a win or a loss, press only the bet that had it. Any other step up presses every bet that counts.",
  stepDown: "A step down goes back to the stakes that you had at that step.",
  leftToSettle: (bets: string) => `Once made, ${bets} is left to be settled, whatever the step.`,

  afterHit: (hit: Hit, place: number, own: boolean) => `After ${own ? "its" : "the"} ${nth(place)} ${hit}`,
  fromHit: (hit: Hit, place: number, own: boolean) =>
    place === 1 ? `After every ${hit}` : `From ${own ? "its" : "the"} ${nth(place)} ${hit} on`,
  atStep: (step: number) => `At step ${step}`,
  fromStep: (step: number) => `At step ${step}, and again at each step up from there`,
  change: (bets: string, by: number) => `go ${by === 0 ? "" : by > 0 ? "up " : "down "}to ${bets}`,
  takeDown: (bets: string) => `take down ${bets}`,
  takeAllDown: (own: boolean): string => (own ? "take it down" : "take it all down"),
  presses: {
    same: (_: string) => "keep the same bet",
    press: (bet: string) => `press ${bet} to double`,
    "half-press": (bet: string) => `add half of its win to ${bet}`,
    "power-press": (bet: string) => `add its whole win to ${bet}`,
    "press-6-8": (_: string) => "press the 6 and 8 together, each by about half of what it pays",
  } satisfies Record<Press, unknown>,
  thatHit: "the bet that hit",
  theBet: "the bet",
  /** What a press makes of one stake, and then of that. */
  growing: (press: string, stakes: readonly number[], bet: string) =>
    `${press} (${bet} goes ${stakes.map(count).join(" → ")}${stakes.length > 2 ? "…" : ""})`,
  rise: (next: readonly string[]) => `Past the last step, keep going with no top: ${next.join(", then ")}, and so on.`,
  pastTheEnd: "Past the last step",
  backTo: (step: number) => `go back to step ${step}`,
  backToHit: (hit: Hit, place: number) => `go on as after the ${nth(place)} ${hit}`,

  causes: {
    hit: (hit: Hit) => `After a ${hit}`,
    loss: () => "After a loss",
    "seven-out": () => "After a seven-out",
    "point-made": () => "After a made point",
    hits: (hit: Hit, many: number) => `After a shooter's ${nth(many)} ${hit}`,
    throws: (_: Hit, many: number) => `After a shooter's ${nth(many)} throw`,
  },
  go(go: Go): string {
    if (go === "again") return "start again";
    if (go === "sit-out") return "sit this shooter out";
    return go === 0
      ? "carry on"
      : `go ${go > 0 ? "up" : "down"} ${Math.abs(go) === 1 ? "a step" : `${Math.abs(go)} steps`}`;
  },
  sitNextOut: "sit the next shooter out",
  eachShooter: "Start again with each shooter.",
  leave: {
    profit: (chips: number) => `Leave when ${count(chips)} ahead.`,
    loss: (chips: number) => `Leave when ${count(chips)} behind.`,
    fall: (chips: number) => `Leave on falling ${count(chips)} from your best.`,
  } satisfies Record<LeaveAt, (chips: number) => string>,
};

export type SystemWords = typeof system;
