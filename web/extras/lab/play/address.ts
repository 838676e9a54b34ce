// A table's address names the strategy that is played there, its goal and where it began. All else is in the log.

import { isProblem } from "../../../../core/extras/lab/problem.ts";
import type { Setup } from "../../../../core/extras/lab/setup.ts";
import type { Strategy } from "../../../../core/extras/lab/strategy/format.ts";
import type { PlayerId } from "../../../../core/table/table.ts";
import { openHere } from "../../../pages/here/tables.ts";
import { referenceTo, strategyReferredTo } from "../link.ts";
import { mine } from "../strategies/mine.ts";
import { isPreset } from "../strategies/titles.ts";

/** The seat that a strategy plays, from after this entry. An address with no start means the first seat, throughout. */
export interface Start {
  readonly seat: PlayerId;
  readonly seq: number;
}

/** A strategy of one's own follows the #, which is never sent to a server. */
export function queryFor(strategy: Strategy, goal: number | undefined, start?: Start): string {
  const more = (goal ? `&goal=${goal}` : "") + (start ? `&from=${start.seat}.${start.seq}` : "");
  const reference = referenceTo(strategy);
  return isPreset(strategy) ? `?strategy=${reference}${more}` : `?strategy=own${more}#own=${reference}`;
}

/** Opens a casino table with these stakes, at which the strategy stands in the coach's place. */
export async function playAtTable(strategy: Strategy, { chips, rules, goal }: Setup): Promise<void> {
  await openHere({ game: "casino-craps", chips, rules }, undefined, queryFor(strategy, goal));
}

export const goalIn = (search: string): number | undefined =>
  Number(new URLSearchParams(search).get("goal")) || undefined;

export function strategyIn({ search, hash }: Pick<Location, "search" | "hash">): Strategy | undefined {
  const named = new URLSearchParams(search).get("strategy") ?? "";
  // Release 1.1.0 saved the strategy, and gave only its name.
  const saved = mine.value.find(({ name }) => `own:${name}` === named);
  const strategy = saved ?? strategyReferredTo(new URLSearchParams(hash.slice(1)).get("own") ?? named);
  return isProblem(strategy) ? undefined : strategy;
}

export function startIn(search: string): Start | undefined {
  const [, seat, seq] = /^(p\d+)\.(\d+)/.exec(new URLSearchParams(search).get("from") ?? "") ?? [];
  return seat ? { seat, seq: Number(seq) } : undefined;
}
