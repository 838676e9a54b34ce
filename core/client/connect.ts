import { GAMES } from "../games/index.ts";
import { isRefusal, type Refusal } from "../protocol/refusal.ts";
import type { AskedSettings } from "../table/settings.ts";
import { GAME_IDS } from "../table/table.ts";
import { TableClient } from "./client.ts";
import { httpTransport } from "./http.ts";
import { readLink, tableOf } from "./link.ts";
import { memoryTransport } from "./memory.ts";

/** The part of the client that other programs may rely on. */
export type Client = Pick<
  TableClient,
  "table" | "status" | "alarm" | "subscribe" | "until" | "sit" | "movesOpenTo" | "move" | "close"
>;

function accepted<Reply>(reply: Reply | Refusal): Reply {
  if (isRefusal(reply)) throw new Error(reply.message, { cause: reply });
  return reply;
}

/** Follows the table at a link, or the one that a room is playing at. */
export async function connect(link: string): Promise<Client> {
  const read = readLink(`${link}`);
  if (!read) throw new TypeError(`"${link}" is not a table's link or a room's.`);
  const { origin, id } = accepted(await tableOf(read));
  return accepted(await TableClient.connect(httpTransport(origin, id), GAMES));
}

/** Opens a table that lives in this program, with no server. */
export async function openInMemory(settings: AskedSettings): Promise<Client> {
  if (!GAME_IDS.includes(settings.game)) throw new TypeError(`The game must be one of: ${GAME_IDS.join(", ")}.`);
  return accepted(await TableClient.connect(accepted(memoryTransport(GAMES[settings.game], settings)), GAMES));
}
