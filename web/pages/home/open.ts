import { httpTransport, request } from "../../../core/client/http.ts";
import { resending } from "../../../core/client/resend.ts";
import { tablePath } from "../../../core/protocol/addresses.ts";
import type { TableReply } from "../../../core/protocol/messages.ts";
import { isRefusal, type Refusal } from "../../../core/refusal.ts";
import { readName } from "../../../core/table/name.ts";
import type { AskedSettings } from "../../../core/table/settings.ts";
import { loadGame } from "../../games/index.ts";
import { rememberName, usualName } from "../../name.ts";
import { go } from "../../route.ts";
import { noteVisit } from "../../visits.ts";
import { words } from "../../words/index.ts";
import { keepSent } from "../table/sent.ts";

/** Opens a room with its first table, sits down as its owner, and goes there. */
export async function openRoom(settings: AskedSettings, typed = usualName()): Promise<Refusal | undefined> {
  const name = readName(typed);
  if (isRefusal(name)) return name;
  // The game's code comes while the room is being opened. If it fails to, the table's page asks again.
  loadGame(settings.game).catch(() => undefined);
  const body = { ...settings, room: { name: words().front.roomOf(name) } };
  const opened = await request<TableReply>(location.origin, "openTable", { body });
  if (isRefusal(opened)) return opened;

  const { id } = opened.table;
  const token = noteVisit(opened.table).spare;
  const seat = await resending(() => httpTransport(location.origin, id).sit(name, token));
  if (isRefusal(seat)) return seat;
  noteVisit(seat.table, { [seat.playerId]: token });
  rememberName(name);
  keepSent(seat.table);
  go(tablePath(id));
}
