// A table's address names the strategy that is played there, its goal and where it began. All else is in the log.

import { isProblem } from "../../../../core/extras/lab/problem.ts";
import type { Setup } from "../../../../core/extras/lab/setup.ts";
import type { Strategy } from "../../../../core/extras/lab/strategy/format.ts";
import type { PlayerId } from "../../../../core/table/table.ts";
import { openHere } from "../../../pages/here/tables.ts";
import { afterHash, isPreset, referenceTo, strategyReferredTo } from "../link.ts";
import { mine } from "../strategies/mine.ts";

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

export function playedIn(href: string) {
  const query = new URL(href).searchParams;
  const named = query.get("strategy") ?? "";
  // Release 1.1.0 saved the strategy, and gave only its name.
  const saved = mine.value.find(({ name }) => `own:${name}` === named);
  const strategy = saved ?? strategyReferredTo(afterHash(href).get("own") ?? named);
  const [, seat, seq] = /^(p\d+)\.(\d+)/.exec(query.get("from") ?? "") ?? [];
  return {
    strategy: isProblem(strategy) ? undefined : strategy,
    goal: Number(query.get("goal")) || undefined,
    start: seat ? { seat, seq: Number(seq) } : undefined,
  };
}
