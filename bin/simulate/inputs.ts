// What simulate takes: strategies, rolls and flags.
import { createReadStream, existsSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { MOST } from "../../core/extras/lab/limits.ts";
import { PRESETS, presetNamed } from "../../core/extras/lab/presets/index.ts";
import { isProblem, type Problem } from "../../core/extras/lab/problem.ts";
import { type Reading, readRolls } from "../../core/extras/lab/rolls/read.ts";
import { READINGS } from "../../core/extras/lab/rolls/roll.ts";
import { PACES, readChoice, SETUP_FIELDS, USUAL_SETUP } from "../../core/extras/lab/setup.ts";
import { readStrategy } from "../../core/extras/lab/steps/read.ts";
import type { Strategy } from "../../core/extras/lab/strategy/format.ts";
import { labFindings as words } from "../../core/extras/lab/words/en/findings.ts";
import { CASINO_CHOICES } from "../../core/games/casino-craps/state.ts";
import { SET_NAMES } from "../../core/games/chinchirorin/sets.ts";
import { causeOf, Failure, WrongCall } from "../failure.ts";

const PRESET_NAMES = PRESETS.map(({ name }) => name);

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

const TEXT = { type: "string" } as const;
const SWITCH = { type: "boolean" } as const;

/** A flag for each field of the lab's setup, and the command's own. */
export const OPTIONS = {
  ...Object.fromEntries([...SETUP_FIELDS, "rolls", "as", "threads", "game", "set"].map((flag) => [flag, TEXT])),
  crapless: SWITCH,
  json: SWITCH,
  csv: SWITCH,
};

/** The flags that the command reads itself. The rest are left to `readSetup`. */
export type Flags = Partial<
  Record<"rolls" | "as" | "threads" | "game" | "set" | "hours" | "throws" | "shooters", string>
> &
  Partial<Record<"json" | "csv", boolean>>;

const { chips, rules, throws, sessions, seed } = USUAL_SETUP;
const paces = Object.entries(PACES).map(([name, pace]) => `${name} (${pace})`);
const presets = PRESET_NAMES.join(", ").replace(/(.{70,}?,) /g, "$1\n    ");

export const SIMULATE_HELP = `simulate Play casino craps strategies on the same dice. Each is a JSON file or a preset:
    ${presets}
  --ask WHAT     lasts: how long will my money last, what should I bring, and what does an hour cost?
                 odds: how much odds should I take?
  --goal N       End a session at N chips, and give the chance of that.
  --chips N      The bankroll. Default ${chips}.
  --min N        The table's minimum, which is one unit. Default ${rules.min}. Also --max N.
  --throws N     A session's length. Default ${throws}. Or --hours N, or --shooters N.
  --pace N       Throws an hour, or a table: ${paces.join(", ")}. Default ${USUAL_SETUP.pace}.
  --sessions N   Default ${sessions}.
  --seed TEXT    The same seed gives the same figures. Default ${seed}.
  --rolls FILE   Play these rolls once instead: totals such as 7, or faces such as 3+4.
  --as FORM      faces or totals, where the rolls can be read either way.
  --threads N    Default: every core, when the work is worth it.
  --json, --csv  Print that instead of a table.
  House rules:   --odds ${CASINO_CHOICES.odds.join("|")}  --field double|triple-12  --bar 12|2
                 --commission on-win|up-front  --bonus 30-30-150|34-34-175  --crapless
  --game GAME    With craps or chinchirorin, and no strategy: play --sessions games.
  --set SET      For chinchirorin: ${SET_NAMES.join(", ")}.`;
