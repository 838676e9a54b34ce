import type { TableReply } from "../../core/protocol/messages.ts";
import { isRefusal, type Refusal } from "../../core/protocol/refusal.ts";
import type { AskedSettings } from "../../core/table/settings.ts";
import type { GameId, Rules } from "../../core/table/table.ts";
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
