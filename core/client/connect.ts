import { GAMES } from "../games/index.ts";
import { type TableView, viewOf } from "../protocol/messages.ts";
import { refuseUnknown } from "../protocol/unknown-options.ts";
import { accepted, isRefusal, type Refusal, type WordedRefusal } from "../refusal.ts";
import { GAME_IDS } from "../table/table.ts";
import { worded } from "../words/worded.ts";
import { readTable, type Seat, TableClient } from "./client.ts";
import { httpTransport } from "./http.ts";
import { readLink, tableOf } from "./link.ts";
import { type MemorySettings, memoryTransport } from "./memory.ts";
import type { PlayerMove, Transport } from "./transport.ts";

/** The part of the client that other programs may rely on. Its refusals come with their English. */
export interface Client
  extends Readonly<Pick<TableClient, "status" | "alarm" | "subscribe" | "movesOpenTo" | "close">> {
  /** The table as the API gives it, with its `turn`. */
  readonly table: TableView;
  until(isWanted: (table: TableView) => boolean): Promise<boolean>;
  sit(name: string, token?: string): Promise<Seat | WordedRefusal>;
  move(seat: Seat, move: PlayerMove): Promise<WordedRefusal | undefined>;
}

const inEnglish = <Value>(value: Value | Refusal): Value | WordedRefusal => (isRefusal(value) ? worded(value) : value);

class WordedClient extends TableClient implements Client {
  #view: TableView | undefined;

  override get table(): TableView {
    if (this.#view?.seq !== super.table.seq) this.#view = viewOf(this.game, super.table);
    return this.#view;
  }

  override until(isWanted: (table: TableView) => boolean): Promise<boolean> {
    return super.until(() => isWanted(this.table));
  }

  override async sit(name: string, token?: string): Promise<Seat | WordedRefusal> {
    return inEnglish(await super.sit(name, token));
  }

  override async move(seat: Seat, move: PlayerMove): Promise<WordedRefusal | undefined> {
    return inEnglish(await super.move(seat, move));
  }
}

async function follow(transport: Transport): Promise<Client> {
  const table = accepted(inEnglish(await readTable(transport)));
  return new WordedClient(transport, GAMES[table.game], table);
}

/** Follows the table at a link, or the one that a room is playing at. */
export async function connect(link: string): Promise<Client> {
  const read = readLink(`${link}`);
  if (!read) throw new TypeError(`"${link}" is not a table's link or a room's.`);
  const { origin, id } = accepted(inEnglish(await tableOf(read)));
  return follow(httpTransport(origin, id));
}

/** Opens a table that lives in this program, with no server. */
export async function openInMemory(settings: MemorySettings): Promise<Client> {
  if (!GAME_IDS.includes(settings.game)) throw new TypeError(`The game must be one of: ${GAME_IDS.join(", ")}.`);
  refuseUnknown("openInMemory()", settings, ["game", "dice", "rules", "chips", "clock", "length", "seed"]);
  return follow(accepted(inEnglish(memoryTransport(GAMES[settings.game], settings))));
}
