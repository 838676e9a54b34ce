import type { CasinoRules } from "../../games/casino-craps/state.ts";
import type { Faces } from "../../maths/dice.ts";
import { refuseUnknown } from "../../protocol/unknown-options.ts";
import type { Figures, Replay, SessionResult } from "./figures/figures.ts";
import { MOST } from "./limits.ts";
import { strategiesFor } from "./multiples.ts";
import { presetNamed } from "./presets/index.ts";
import { isProblem, type Problem } from "./problem.ts";
import { replay } from "./replay.ts";
import { listedRolls, readRolls } from "./rolls/read.ts";
import { READINGS, type ReadAs } from "./rolls/roll.ts";
import { type RunSoFar, run } from "./run.ts";
import { type PACES, type Question, readChoice, readSetup, SETUP_FIELDS } from "./setup.ts";
import { checkStrategy } from "./steps/read.ts";
import type { Strategy } from "./strategy/format.ts";
import { labFindings } from "./words/en/findings.ts";

export type { Figures, Replay, SessionResult };

/** The flags of `dicehall simulate`, with the same defaults. */
export interface SimulateOptions extends Partial<Omit<CasinoRules, "timeToBet">> {
  /** `odds` plays one strategy at each multiple. The other questions' figures are always given, so `needs` and `hourly` are `lasts`. */
  readonly ask?: Question | "needs" | "hourly";
  readonly chips?: number;
  readonly throws?: number;
  readonly hours?: number;
  readonly pace?: number | keyof typeof PACES;
  readonly shooters?: number;
  readonly goal?: number;
  readonly sessions?: number;
  readonly seed?: string | number;
  /** Is handed each session's result, in order for each strategy. */
  readonly onSession?: (result: SessionResult) => void;
}

export interface ReplayOptions extends Omit<SimulateOptions, "onSession"> {
  /** The text of a file of rolls, or a list of totals and pairs of faces. */
  readonly rolls: string | readonly (number | Faces)[];
  readonly as?: ReadAs;
}

const OPTIONS = [...SETUP_FIELDS, "onSession", "rolls", "as"];

function usable<Value>(value: Value | Problem): Value {
  if (isProblem(value)) throw new RangeError(labFindings.problem(value));
  return value;
}

function strategyOf(given: string | object): Strategy {
  if (typeof given !== "string") return usable(checkStrategy(given));
  return usable<Strategy>(presetNamed(given) ?? { problem: "unknownPreset", text: given });
}

/**
 * Plays casino craps strategies on the same dice, and gives the figures of each. A strategy is a preset's name, or an
 * object in the strategy format. It runs on this thread, in short turns.
 */
export async function simulate(strategies: readonly (string | object)[], options: ReplayOptions): Promise<Replay[]>;
export async function simulate(strategies: readonly (string | object)[], options?: SimulateOptions): Promise<Figures[]>;
export async function simulate(
  named: readonly (string | object)[],
  options: SimulateOptions & Partial<ReplayOptions> = {},
): Promise<Figures[] | Replay[]> {
  refuseUnknown("simulate()", options, OPTIONS);
  if (named.length > MOST.strategies) usable({ problem: "tooManyStrategies", most: MOST.strategies });
  const setup = usable(readSetup(options));
  const strategies = usable(strategiesFor(setup, named.map(strategyOf)));
  const { rolls, as, onSession } = options;
  if (typeof rolls === "string" || Array.isArray(rolls)) {
    const reading = usable(
      typeof rolls === "string" ? readRolls(rolls, as && usable(readChoice("as", READINGS, as))) : listedRolls(rolls),
    );
    return strategies.map((strategy) => usable(replay(strategy, setup, reading)));
  }
  if (rolls !== undefined && rolls !== null)
    throw new TypeError('The option "rolls" takes text or a list. The length of a session is "throws".');

  let last: RunSoFar | undefined;
  for await (last of run({ ...setup, strategies }, undefined, onSession));
  return last?.figures() ?? [];
}
