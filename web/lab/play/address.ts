// A table's address names the strategy that is being played there, so that a reload keeps it.
import { presetNamed } from "../../../core/lab/presets/index.ts";
import type { Strategy } from "../../../core/lab/strategy/format.ts";
import { keep, mine } from "../strategies/mine.ts";
import { isPreset } from "../strategies/titles.ts";

const OWN = "own:";

/** It keeps a strategy of one's own, since only the name is in the query. */
export function queryFor(strategy: Strategy): string {
  return `?${new URLSearchParams({ strategy: isPreset(strategy) ? strategy.name : OWN + keep(strategy).name })}`;
}

export function strategyIn(query: string): Strategy | undefined {
  const named = new URLSearchParams(query).get("strategy") ?? "";
  return mine.value.find(({ name }) => OWN + name === named) ?? presetNamed(named);
}
