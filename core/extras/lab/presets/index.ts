import { fileSchema } from "../steps/format.ts";
import { strategyFrom } from "../steps/read.ts";
import type { Strategy } from "../strategy/format.ts";
import across from "./across.json" with { type: "json" };
import diceDoctor from "./dice-doctor.json" with { type: "json" };
import dolly from "./dolly.json" with { type: "json" };
import dontPass from "./dont-pass.json" with { type: "json" };
import dontPassOdds from "./dont-pass-odds.json" with { type: "json" };
import doubleTap from "./double-tap.json" with { type: "json" };
import fibonacci from "./fibonacci.json" with { type: "json" };
import fieldMartingale from "./field-martingale.json" with { type: "json" };
import halfPress from "./half-press.json" with { type: "json" };
import hammerlock from "./hammerlock.json" with { type: "json" };
import hitAndRun from "./hit-and-run.json" with { type: "json" };
import inside from "./inside.json" with { type: "json" };
import insideRegress from "./inside-regress.json" with { type: "json" };
import ironCross from "./iron-cross.json" with { type: "json" };
import longShots from "./long-shots.json" with { type: "json" };
import molly from "./molly.json" with { type: "json" };
import oscarsGrind from "./oscars-grind.json" with { type: "json" };
import paroli from "./paroli.json" with { type: "json" };
import pass from "./pass.json" with { type: "json" };
import passOdds from "./pass-odds.json" with { type: "json" };
import passTwoNumbers from "./pass-two-numbers.json" with { type: "json" };
import place68 from "./place-6-8.json" with { type: "json" };
import pressAndRegress from "./press-and-regress.json" with { type: "json" };
import squeezePlay from "./squeeze-play.json" with { type: "json" };
import tripleLux from "./triple-lux.json" with { type: "json" };

const FILES = {
  pass,
  "pass-odds": passOdds,
  "dont-pass": dontPass,
  "dont-pass-odds": dontPassOdds,
  "place-6-8": place68,
  "iron-cross": ironCross,
  molly,
  dolly,
  inside,
  across,
  "pass-two-numbers": passTwoNumbers,
  "press-and-regress": pressAndRegress,
  "field-martingale": fieldMartingale,
  fibonacci,
  paroli,
  hammerlock,
  "hit-and-run": hitAndRun,
  "long-shots": longShots,
  "inside-regress": insideRegress,
  "squeeze-play": squeezePlay,
  "double-tap": doubleTap,
  "triple-lux": tripleLux,
  "half-press": halfPress,
  "dice-doctor": diceDoctor,
  "oscars-grind": oscarsGrind,
};

export type PresetName = keyof typeof FILES;

/** The strategies that players know, simplest first. */
export const PRESETS: readonly Strategy[] = Object.values(FILES).map((file) => strategyFrom(fileSchema.parse(file)));

/** Takes a name as people type it: "Don't Pass" is `dont-pass`. */
export function presetNamed(typed: string): Strategy | undefined {
  const name = typed.normalize("NFKC").trim().toLowerCase().replace(/[ _]/g, "-").replace(/['’,]/g, "");
  return PRESETS.find((preset) => preset.name === name);
}
