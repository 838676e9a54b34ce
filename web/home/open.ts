import type { GameId } from "../../worker/rules/games/index.ts";
import type { TableReply } from "../../worker/rules/protocol.ts";
import { isRefusal, type Refusal } from "../../worker/rules/refusal.ts";
import type { AskedSettings } from "../../worker/rules/settings.ts";
import type { Rules } from "../../worker/rules/table.ts";
import { LISTINGS } from "../games/index.ts";
import { rememberName } from "../name.ts";
import { askOnce, takeSeat } from "../net/api.ts";
import { go } from "../route.ts";

/** The house rules that differ from the usual ones. */
export interface Wishes extends Omit<AskedSettings, "game" | "rules"> {
  readonly rules?: Partial<Record<GameId, Rules>>;
}

export async function openTable(game: GameId, name: string, wishes: Wishes): Promise<Refusal | undefined> {
  const body = { ...wishes, game, rules: { ...LISTINGS[game].rules, ...wishes.rules?.[game] } };
  const opened = await askOnce<TableReply>("", { method: "POST", body });
  if (isRefusal(opened)) return opened;
  const seat = await takeSeat(opened.table.id, game, name);
  if (isRefusal(seat)) return seat;
  rememberName(name);
  go(`/t/${opened.table.id}`);
}
