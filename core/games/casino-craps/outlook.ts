import { totalOf } from "../../maths/dice.ts";
import { eventsOf } from "../../table/log.ts";
import type { Player } from "../../table/table.ts";
import { settle, THROWS } from "./settle.ts";
import type { CasinoTable } from "./state.ts";

type Holder = Pick<Player, "id" | "bets" | "working">;

/** The least and the most that a total would bring, or the one figure when hard and easy agree. */
export function netsOn({ rules, play }: CasinoTable, player: Holder, total: number): number[] {
  const nets = THROWS.filter((dice) => totalOf(dice) === total).map((dice) =>
    eventsOf(settle(rules, play, player, dice), "result").reduce((sum, result) => sum + result.net, 0),
  );
  return [...new Set([Math.min(...nets), Math.max(...nets)])];
}
