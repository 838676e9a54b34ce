import type { Stakes } from "../../../core/lab/setup.ts";
import type { Strategy } from "../../../core/lab/strategy/format.ts";
import { openRoom } from "../../home/open.ts";
import { sayRefusal } from "../../ui/toast.tsx";
import { keep } from "../strategies/mine.ts";
import { isPreset } from "../strategies/titles.ts";

/** Opens a casino table with these stakes, at which the strategy stands in the coach's place. */
export async function playAtTable(strategy: Strategy, { chips, rules }: Stakes): Promise<void> {
  const query = new URLSearchParams({ strategy: isPreset(strategy) ? strategy.name : `own:${keep(strategy).name}` });
  const refusal = await openRoom({ game: "casino-craps", chips, rules }, undefined, `?${query}`);
  if (refusal) sayRefusal(refusal);
}
