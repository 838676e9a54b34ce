import { hexToBytes } from "@noble/hashes/utils.js";
import { type Extras, Keeper } from "../keeper/keeper.ts";
import { MemoryStore } from "../keeper/memory-store.ts";
import type { Opening } from "../keeper/opening.ts";
import { PAGE, tableAsOf } from "../keeper/reading.ts";
import type { Store } from "../keeper/store.ts";
import { ID_LENGTH, idFrom } from "../protocol/id.ts";
import { type ActionReply, type ClientMessage, type ServerMessage, TABLE_GONE } from "../protocol/messages.ts";
import { randomText } from "../protocol/random.ts";
import { isRefusal, type Refusal, refuse } from "../refusal.ts";
import { hashText } from "../table/chains.ts";
import { isOverdue } from "../table/clock.ts";
import { protocolOf } from "../table/editions.ts";
import type { Game } from "../table/game.ts";
import type { Action, Entry } from "../table/log.ts";
import { type AskedSettings, type SettingsChange, settingsFrom } from "../table/settings.ts";
import { atTable, type PlayerId } from "../table/table.ts";
import type { Follower, Transport } from "./transport.ts";

/** A table whose keeper is in this program. */
export interface TableInHand {
  readonly keeper: Keeper;
  readonly store: Store;
  /** Runs one request. The keeper may have taken in entries from elsewhere by then, or the table may be gone. */
  inTurn<Reply>(work: () => Reply): Promise<Reply | Refusal>;
  openRematch(by: PlayerId, change: SettingsChange): string | Refusal;
}

export interface MemorySettings extends AskedSettings {
  /** The same seed and the same moves give the same dice. */
  readonly seed?: string | number | undefined;
}

/** A table that needs no server, and ends with the program. It has no rematch. */
export function memoryTransport(
  game: Game,
  { seed, ...asked }: MemorySettings,
  party: Pick<Opening, "guests" | "computers"> = { guests: [] },
): Transport | Refusal {
  const settings = settingsFrom(game, asked);
  if (isRefusal(settings)) return settings;
  const store = new MemoryStore(game);
  // The dice follow from the table's id, its secret and the throwers' entropy, so all three come from the seed.
  const derive = (purpose: string): string => hashText(`${purpose} ${seed ?? randomText()}`);
  const id = idFrom(hexToBytes(derive("id")).subarray(0, ID_LENGTH));
  const keeper = Keeper.open(game, store, { id, settings, ...party }, Date.now(), derive("secret"));
  const hand: TableInHand = { keeper, store, inTurn: async (work) => work(), openRematch: () => refuse("noRoute") };
  return { ...keeperTransport(hand), ...(seed !== undefined && { entropy: derive("entropy") }) };
}

/** Does for a keeper in this program what the Worker and its sockets do for one on the server. */
export function keeperTransport(hand: TableInHand): Transport {
  const protocol = protocolOf(hand.keeper.table);
  const followers = new Set<Follower>();
  let published = hand.keeper.table.seq;

  const entries = (after: number, count: number): Entry[] =>
    hand.store.entries(after, count).map((json) => JSON.parse(json));

  /** Later, as a socket would, so that no follower runs in the middle of an action. */
  function publish(message: ServerMessage): void {
    for (const follower of followers) queueMicrotask(() => follower.onMessage(message));
  }

  function commit(action: Action, extras: Extras = {}): ActionReply | Refusal {
    const json = hand.keeper.commit(action, Date.now(), extras);
    return isRefusal(json) ? json : { entry: JSON.parse(json ?? "null"), table: hand.keeper.view() };
  }

  /** Nothing is published until it is stored. There is no alarm here, so a deadline is settled by whatever comes next. */
  async function awake<Reply>(work: (keeper: Keeper) => Reply): Promise<Reply | Refusal> {
    const done = await hand.inTurn(() => {
      if (isOverdue(hand.keeper.table, Date.now())) commit({ type: "time-out" });
      return { reply: work(hand.keeper), seq: hand.keeper.table.seq };
    });
    if (isRefusal(done)) {
      for (const follower of followers) follower.onLost(TABLE_GONE);
      return done;
    }
    for (const entry of entries(published, done.seq - published)) publish({ type: "entry", protocol, entry });
    published = done.seq;
    return done.reply;
  }

  function hear(message: ClientMessage): void {
    if (message.type !== "hello") return;
    const players = atTable(hand.keeper.table).map(({ id }) => id);
    publish({ type: "presence", protocol, now: Date.now(), players, watchers: 0 });
  }

  return {
    read: (at) => awake((keeper) => ({ table: keeper.view(tableAsOf(hand.store, keeper.table, at)) })),
    log: (after) => awake(({ table }) => ({ entries: entries(after, PAGE), more: after + PAGE < table.seq })),
    recognise: (tokens) => awake((keeper) => keeper.recognise(tokens)),
    claim: (name, token) =>
      awake((keeper) => {
        const entry = keeper.claim(name, token, Date.now());
        return isRefusal(entry) ? entry : { table: keeper.view() };
      }),
    sit: (typed, token) =>
      awake((keeper) => {
        const entry = keeper.sit(typed, token, Date.now());
        return isRefusal(entry) ? entry : { playerId: keeper.playerWith(token)?.id ?? "", token, table: keeper.view() };
      }),
    move: (token, { entropy, ...move }) =>
      awake((keeper) => {
        const by = keeper.playerWith(token)?.id;
        if (!by) return refuse("badToken");
        if (move.type !== "rematch") return commit({ ...move, by }, { entropy });
        const table = hand.openRematch(by, move);
        return isRefusal(table) ? table : commit({ type: "rematch", table, by });
      }),
    follow(follower) {
      followers.add(follower);
      queueMicrotask(follower.onOpen);
      return { send: hear, check: () => void awake(() => null), close: () => void followers.delete(follower) };
    },
  };
}
