import { createReadStream, existsSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { MOST } from "../../core/extras/lab/limits.ts";
import { PRESETS, presetNamed } from "../../core/extras/lab/presets/index.ts";
import { isProblem, type Problem } from "../../core/extras/lab/problem.ts";
import { type Reading, readRolls } from "../../core/extras/lab/rolls/read.ts";
import { READINGS } from "../../core/extras/lab/rolls/roll.ts";
import { readChoice } from "../../core/extras/lab/setup.ts";
import { readStrategy } from "../../core/extras/lab/steps/read.ts";
import type { Strategy } from "../../core/extras/lab/strategy/format.ts";
import { labFindings as words } from "../../core/extras/lab/words/en/findings.ts";
import { causeOf, Failure, WrongCall } from "../failure.ts";

export const PRESET_NAMES = PRESETS.map(({ name }) => name);

/** A flag's value, or else a complaint that names the flag. */
export function flagged<Value>(value: Value | Problem): Value {
  if (isProblem(value)) throw new WrongCall(words.problem(value, `--${value.field}`));
  return value;
}

/** What was made of a file or a strategy, or else a failure that names it. */
export function usable<Value>(source: string, value: Value | Problem): Value {
  if (isProblem(value)) throw new Failure(`Cannot use ${source}. ${words.problem(value)}`);
  return value;
}

/** Reads one byte past the limit and no more, so that a huge file is refused at once. */
async function textOf(file: string, most: number): Promise<string> {
  const bytes = await buffer(createReadStream(file, { end: most })).catch((error) =>
    Promise.reject(new Failure(`Cannot read ${file}: ${causeOf(error)}.`)),
  );
  return usable<string>(file, bytes.length > most ? { problem: "tooLarge", most } : legacyHookDecode(bytes, "utf-8"));
}

export async function rollsFrom(file: string, typedAs: string | undefined): Promise<Reading> {
  const as = typedAs === undefined ? undefined : flagged(readChoice("as", READINGS, typedAs));
  const text = await textOf(file, MOST.rollsBytes);
  const reading = readRolls(text, as);
  const way = isProblem(reading) && READINGS.find((other) => !isProblem(readRolls(text, other)));
  if (way) throw new Failure(`Cannot use ${file}. ${words.problem(reading)} If these are all ${way}, say --as ${way}.`);
  return usable(file, reading);
}

async function strategyFrom(word: string): Promise<Strategy> {
  const preset = presetNamed(word);
  if (preset) return preset;
  if (/[./\\]/.test(word) || existsSync(word))
    return usable(word, readStrategy(await textOf(word, MOST.strategyBytes)));
  throw new WrongCall(`"${word}" is neither a preset nor a file. The presets are ${PRESET_NAMES.join(", ")}.`);
}

export function strategiesFrom(named: readonly string[]): Promise<Strategy[]> {
  if (named.length === 0)
    throw new WrongCall(`simulate needs a strategy's file, or a preset: ${PRESET_NAMES.join(", ")}.`);
  if (named.length > MOST.strategies) flagged({ problem: "tooManyStrategies", most: MOST.strategies });
  return Promise.all(named.map(strategyFrom));
}
