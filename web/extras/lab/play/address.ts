// A table's address names the strategy that is played there and where it began. All else is read from the log.
import { isProblem } from "../../../../core/extras/lab/problem.ts";
import type { Strategy } from "../../../../core/extras/lab/strategy/format.ts";
import type { PlayerId } from "../../../../core/table/table.ts";
import { referenceTo, strategyReferredTo } from "../link.ts";
import { mine } from "../strategies/mine.ts";
import { isPreset } from "../strategies/titles.ts";

/** The seat that a strategy plays, from after this entry. With none it has played the first seat held from the start. */
export interface Start {
  readonly seat: PlayerId;
  readonly seq: number;
}

/** A strategy of one's own follows the #, which is never sent to a server. */
export function queryFor(strategy: Strategy, start?: Start): string {
  const from = start ? `&from=${start.seat}.${start.seq}` : "";
  const reference = referenceTo(strategy);
  return isPreset(strategy) ? `?strategy=${reference}${from}` : `?strategy=own${from}#own=${reference}`;
}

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
