import { readTable, TableClient } from "../../../core/client/client.ts";
import type { Transport } from "../../../core/client/transport.ts";
import { GAMES } from "../../../core/games/index.ts";
import { recordPieces } from "../../../core/keeper/reading.ts";
import { newTable } from "../../../core/local/opening.ts";
import type { LocalTable } from "../../../core/local/table.ts";
import { LocalTables } from "../../../core/local/tables.ts";
import { herePath } from "../../../core/protocol/addresses.ts";
import { accepted, isRefusal, refuse } from "../../../core/refusal.ts";
import { roomView, withoutMatch } from "../../../core/room/ledger.ts";
import type { Game } from "../../../core/table/game.ts";
import type { AskedSettings } from "../../../core/table/settings.ts";
import type { Table } from "../../../core/table/table.ts";
import { usualName } from "../../name.ts";
import { go } from "../../route.ts";
import type { PageGame } from "../../table/page-game.ts";
import { type Guided, Session } from "../../table/session.ts";
import type { Venue } from "../../table/venue.ts";
import { say } from "../../ui/toast.tsx";
import { explain, words } from "../../words/index.ts";
import { browserShelf } from "./shelf.ts";

let hasWarned = false;

function warnOnce(): void {
  if (!hasWarned) say(words().notSaved);
  hasWarned = true;
}

export const tables: LocalTables = new LocalTables(
  browserShelf((key) => tables.refresh(key)),
  { onUnsaved: warnOnce, onUnreachable: () => say(explain(refuse("storageFailed"))) },
);

function venueOf(kept: LocalTable): Venue {
  return {
    isOnline: false,
    pathOf: herePath,
    roomPathOf: herePath,
    async readRoom(id) {
      const latest = await tables.findListed(id);
      if (isRefusal(latest)) return latest;
      const { ledger, table } = latest.head;
      return ledger ? roomView(ledger, GAMES[table.game], table) : refuse("noRoom");
    },
    async strike(id, match) {
      const latest = await tables.findListed(id);
      return isRefusal(latest)
        ? latest
        : latest.changeLedger(({ ledger, table }) =>
            ledger ? withoutMatch(ledger, GAMES[table.game], table, match) : refuse("noRoom"),
          );
    },
    recordUrl: () => URL.createObjectURL(new Blob([...recordPieces(kept.store, kept.keeper.table)])),
    tokensAt: () => kept.tokens,
    knownTokens: () => Object.keys(kept.head.people),
    copyTokens: async () => [],
    newToken: (_, name) => kept.newToken(name),
    keep: () => undefined,
  };
}

/** Every table in the page is read or folded, so this is where a guide can change how they look. */
function asShown(rules: Game, transport: Transport, shown: Guided["shown"]): [Transport, Game] {
  if (!shown) return [transport, rules];
  const read: Transport["read"] = async (at) => {
    const reply = await transport.read(at);
    return isRefusal(reply) ? reply : { table: { ...reply.table, ...shown(reply.table) } };
  };
  return [
    { ...transport, read },
    { ...rules, apply: (table, event) => shown(rules.apply(table, event)) },
  ];
}

export async function sessionAt<T extends Table>(
  game: PageGame<T>,
  kept: LocalTable,
  guided?: Guided,
): Promise<Session<T>> {
  const [transport, rules] = asShown(game.rules, kept.transport, guided?.shown);
  const client = new TableClient(transport, rules, accepted(await readTable(transport, "last-throw")));
  const session = new Session(game, client, venueOf(kept), guided);
  await session.arrive();
  return session;
}

let isOpening = false;

/** Begins an evening and goes to it. A second tap meanwhile does nothing. It throws if the settings are refused. */
export async function openHere(settings: AskedSettings, names = [usualName()], query = ""): Promise<void> {
  if (isOpening) return;
  const saved = newTable(settings, { names });
  isOpening = true;
  go(herePath(await tables.begin(saved)) + query);
  isOpening = false;
}
