import { readTable } from "../../core/client/client.ts";
import { httpTransport } from "../../core/client/http.ts";
import { type Link, tableOf } from "../../core/client/link.ts";
import { memoryTransport } from "../../core/client/memory.ts";
import type { Transport } from "../../core/client/transport.ts";
import { SETS, type SetName } from "../../core/games/chinchirorin/sets.ts";
import { GAMES } from "../../core/games/index.ts";
import { tablePath } from "../../core/protocol/addresses.ts";
import { randomText } from "../../core/protocol/id.ts";
import { accepted, isRefusal } from "../../core/refusal.ts";
import { hashText } from "../../core/table/chains.ts";
import { readName } from "../../core/table/name.ts";
import { COMPUTER_NAMES } from "../../core/table/seats.ts";
import { type GameId, isFinished, type Table } from "../../core/table/table.ts";
import { en as words } from "../../core/words/en/index.ts";
import { worded } from "../../core/words/worded.ts";
import { QUIT } from "./question.ts";
import type { Terminal } from "./terminal.ts";

/** The person at the keyboard. */
export class Guest {
  /** Empty until the guest has typed a name. */
  name = "";
  /** The same at every table, since a rematch seats everyone by the token that they had. */
  readonly token = randomText();
  readonly #terminal: Terminal;

  constructor(terminal: Terminal) {
    this.#terminal = terminal;
  }

  async askName(): Promise<typeof QUIT | undefined> {
    const name = await this.#terminal.ask({ prompt: `${words.yourName}:`, read: (_, typed) => readName(typed) });
    if (name === QUIT) return QUIT;
    if (isRefusal(name)) {
      this.#terminal.say(worded(name).message);
      return this.askName();
    }
    this.name = name;
  }
}

/** A table as it was found, and the way to it. */
export interface Visit {
  readonly transport: Transport;
  readonly table: Table;
  /** Null for a table in this process's memory. */
  readonly origin: string | null;
}

/** Finds the table at a link. A room's finished match leads on to the one in play. */
export async function visit(link: Link): Promise<Visit> {
  const { origin } = link;
  const transport = httpTransport(origin, accepted(await tableOf(link)).id);
  const table = accepted(await readTable(transport));
  const isLeft = "id" in link && table.room && isFinished(table);
  return isLeft ? visit({ origin, room: table.room.id }) : { transport, table, origin };
}

/** What can be chosen for a game with no link. */
export interface Alone {
  readonly set: SetName | undefined;
  readonly seed: string | undefined;
}

export async function openAlone(game: GameId, { set, seed }: Alone, { name, token }: Guest): Promise<Visit> {
  // A pot needs a second player, where the other rule sets have the house.
  const computers = set && SETS[set].pot ? [{ name: COMPUTER_NAMES.steady, temper: "steady" as const }] : [];
  const party = { guests: [{ name, tokenHash: hashText(token) }], computers };
  const transport = accepted(memoryTransport(GAMES[game], { game, rules: set ? { set } : {}, seed }, party));
  return { transport, table: accepted(await readTable(transport)), origin: null };
}

export const linkTo = ({ origin, table }: Visit): string => origin + tablePath(table.id);

/** A rematch seats everyone, so one who stays behind gives that seat back, or the others would wait for them. */
export async function giveBackSeat({ transport }: Visit, token: string): Promise<void> {
  const reply = await transport.recognise([token]);
  const player = isRefusal(reply) ? null : reply.seats[0]?.playerId;
  if (player) await transport.move(token, { type: "remove", player });
}
