// A system of steps, read back as its players would say it.

import { either, listed } from "../../../../words/en/grammar.ts";
import { count } from "../../../../words/numbers.ts";
import type { Go, LeaveAt, Press } from "../../steps/format.ts";
import type { Timing } from "../../steps/system.ts";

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

  afterHit: (hit: Hit, place: number, own: boolean) => `After ${own ? "its" : "the"} ${nth(place)} ${hit}`,
  fromHit: (hit: Hit, place: number, own: boolean) =>
    place === 1 ? `After every ${hit}` : `From ${own ? "its" : "the"} ${nth(place)} ${hit} on`,
  atStep: (step: number) => `At step ${step}`,
  change: (bets: string, by: number) => `go ${by === 0 ? "" : by > 0 ? "up " : "down "}to ${bets}`,
  takeDown: (bets: string) => `take down ${bets}`,
  takeAllDown: (own: boolean): string => (own ? "take it down" : "take it all down"),
  presses: {
    same: "collect, and keep the same bet",
    press: "press the bet that hit to double",
    "half-press": "add half of the win to the bet that hit",
    "power-press": "add the whole win to the bet that hit",
    "press-6-8": "press the 6 and 8 together, with half of the win each",
  } satisfies Record<Press, string>,
  /** What a press makes of one stake, and then of that. */
  growing: (press: string, stakes: readonly number[], bet: string) =>
    `${press} (${bet} goes ${stakes.map(count).join(" → ")}${stakes.length > 2 ? "…" : ""})`,
  ladder: (runs: readonly string[]) => `The steps are ${runs.join("; and ")}.`,
  stakes: (stakes: readonly string[]) => stakes.join(", "),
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
