import type { PresetName } from "../../presets/index.ts";

/** A preset's line is in its own file, in English. Another language gives its own. */
export type PresetWords = Readonly<Record<PresetName, readonly [title: string, line?: string]>>;

export const presets: PresetWords = {
  pass: ["Pass Line"],
  "pass-odds": ["Pass with odds"],
  "dont-pass": ["Don't Pass"],
  "dont-pass-odds": ["Don't Pass with odds"],
  "place-6-8": ["Place 6 and 8"],
  "iron-cross": ["Iron Cross"],
  molly: ["Three-point Molly"],
  dolly: ["Three-point Dolly"],
  inside: ["Inside"],
  across: ["Across"],
  "pass-two-numbers": ["Pass and two numbers"],
  "press-and-regress": ["Press and regress"],
  "field-martingale": ["Field Martingale"],
  fibonacci: ["Fibonacci"],
  paroli: ["Paroli"],
  hammerlock: ["Hammerlock"],
  "hit-and-run": ["Hit and run"],
  "long-shots": ["Long shots"],
  "inside-regress": ["Inside regression"],
  "squeeze-play": ["Squeeze Play"],
  "double-tap": ["Double Tap"],
  "triple-lux": ["Triple Lux"],
  "half-press": ["Half press"],
  "dice-doctor": ["Dice Doctor"],
  "oscars-grind": ["Oscar's Grind"],
};
