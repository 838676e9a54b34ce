import { computed, signal } from "@preact/signals";
import { PRESETS } from "../../../../core/extras/lab/presets/index.ts";
import { isProblem, type Problem } from "../../../../core/extras/lab/problem.ts";
import { checkStrategy, fileOf } from "../../../../core/extras/lab/steps/read.ts";
import { LONGEST, type Strategy } from "../../../../core/extras/lab/strategy/format.ts";
import { same } from "../../../../core/maths/same.ts";
import { kept } from "../../../storage.ts";
import { isPreset } from "../link.ts";

/** The saved files, kept as they were written, so that a file which this release cannot read is still not lost. */
const files = kept<readonly unknown[]>("strategies", (stored) => [stored ?? []].flat());

const known = new Map<string, Strategy | Problem>();

/** A strategy stays the same object, and so stays ticked, when another tab saves. */
function read(file: unknown): Strategy | Problem {
  const key = JSON.stringify(file);
  const strategy = known.get(key) ?? checkStrategy(file);
  known.set(key, strategy);
  return strategy;
}

/** The strategies that were built or opened in this browser. */
export const mine = computed(() => files.value.map(read).filter((each): each is Strategy => !isProblem(each)));

/** The strategy whose result the lab is to bring into view. */
export const justSaved = signal<Strategy | null>(null);

export const isMine = (strategy: Strategy): boolean => mine.value.some((own) => same(own, strategy));

export function forget(strategy: Strategy): void {
  files.value = files.value.filter((file) => !same(read(file), strategy));
}

/** The strategy's twin among the others, if it has one. Otherwise the strategy itself, numbered if its name is taken. */
function among(others: readonly Strategy[], strategy: Strategy): Strategy {
  for (let number = 1; ; number++) {
    const name = number === 1 ? strategy.name : `${strategy.name.slice(0, LONGEST.name - 4)} ${number}`;
    const named = { ...strategy, name };
    const namesakes = others.filter((other) => other.name === name);
    const found = namesakes.length === 0 ? named : namesakes.find((other) => same(other, named));
    if (found) return found;
  }
}

/** Replaces each strategy of a link by its saved twin, or numbers it if its name is taken. Nothing is saved. */
export function recognised(strategies: readonly Strategy[]): Strategy[] {
  const found: Strategy[] = [];
  for (const each of strategies) {
    found.push(isPreset(each) ? each : among([...mine.value, ...PRESETS, ...found], each));
  }
  return [...new Set(found)];
}

/** Keeps a strategy, and returns it as kept. Its name will differ from those of `others` too. */
export function keep(strategy: Strategy, others: readonly Strategy[] = []): Strategy {
  const named = among([...mine.value, ...PRESETS, ...others], strategy);
  if (isPreset(named) || mine.value.includes(named)) return named;
  files.value = [...files.value, fileOf(named)];
  return mine.value.at(-1) ?? named;
}
