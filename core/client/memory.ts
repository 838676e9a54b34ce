import { hexToBytes } from "@noble/hashes/utils.js";
import { Keeper, type Opening } from "../keeper/keeper.ts";
import { logPage } from "../keeper/reading.ts";
import { MemoryStore } from "../keeper/store.ts";
import { ID_LENGTH, idFrom, randomText } from "../protocol/id.ts";
import {
  type ActionReply,
  type ClientMessage,
  type LogReply,
  type ServerMessage,
  TABLE_GONE,
} from "../protocol/messages.ts";
import { isRefusal, type Refusal, refuse } from "../refusal.ts";
import { hashText } from "../table/chains.ts";
import { editionOf } from "../table/editions.ts";
import type { Game } from "../table/game.ts";
import type { Action } from "../table/log.ts";
import { type AskedSettings, type SettingsChange, settingsFrom } from "../table/settings.ts";
import { atTable, type PlayerId } from "../table/table.ts";
import type { Follower, SentMove, Transport } from "./transport.ts";

/** A table whose keeper is in this program. */
export interface TableInHand {
  readonly keeper: Keeper;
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
  // The dice follow from the table's id, its secret and the throwers' entropy, so all three come from the seed.
  const derive = (purpose: string): string => hashText(`${purpose} ${seed ?? randomText()}`);
  const id = idFrom(hexToBytes(derive("id")).subarray(0, ID_LENGTH));
  const keeper = Keeper.open(game, new MemoryStore(game), { id, settings, ...party }, Date.now(), derive("secret"));
  const hand: TableInHand = { keeper, inTurn: async (work) => work(), openRematch: () => refuse("noRoute") };
  return { ...keeperTransport(hand), ...(seed !== undefined && { entropy: derive("entropy") }) };
}

/** Does for a keeper in this program what the Worker and its sockets do for one on the server. */
export function keeperTransport(hand: TableInHand): Transport {
  const protocol = editionOf(hand.keeper.table);
  const followers = new Set<Follower>();
  let published = hand.keeper.table.seq;

  /** Delivers a message later, as a socket would, so that no follower runs in the middle of an action. */
  function publish(message: ServerMessage): void {
    for (const follower of followers) queueMicrotask(() => follower.onMessage(message));
  }

  /** Nothing is published until it is stored. There is no alarm here, so a deadline is settled by whatever comes next. */
  async function awake<Reply>(work: (keeper: Keeper) => Reply): Promise<Reply | Refusal> {
    const done = await hand.inTurn(() => {
      hand.keeper.settleOverdue(Date.now());
      return { reply: work(hand.keeper), seq: hand.keeper.table.seq };
    });
    if (isRefusal(done)) {
      for (const follower of followers) follower.onLost(TABLE_GONE);
      return done;
    }
    const entries = hand.keeper.store.entries(published, done.seq - published);
    for (const json of entries) publish({ type: "entry", protocol, entry: JSON.parse(json) });
    published = done.seq;
    return done.reply;
  }

  function play(keeper: Keeper, token: string, { entropy, ...move }: SentMove): ActionReply | Refusal {
    const by = keeper.playerWith(token)?.id;
    if (!by) return refuse("badToken");
    const next = move.type === "rematch" ? hand.openRematch(by, move) : "";
    if (isRefusal(next)) return next;
    const action: Action = move.type === "rematch" ? { type: "rematch", table: next, by } : { ...move, by };
    const json = keeper.commit(action, Date.now(), { entropy });
    return isRefusal(json) ? json : { entry: JSON.parse(json ?? "null"), table: keeper.view() };
  }

  function hear(message: ClientMessage): void {
    if (message.type !== "hello") return;
    const players = atTable(hand.keeper.table).map(({ id }) => id);
    publish({ type: "presence", protocol, now: Date.now(), players, watchers: 0 });
  }

  return {
    read: (at) => awake((keeper) => ({ table: keeper.view(at) })),
    log: (after) => awake(({ store, table }): LogReply => JSON.parse(logPage(store, table, after))),
    recognise: (tokens) => awake(({ people }) => people.recognise(tokens)),
    claim: (name, token) => awake((keeper) => keeper.claim(name, token, Date.now())),
    sit: (name, token) => awake((keeper) => keeper.sit(name, token, Date.now())),
    move: (token, move) => awake((keeper) => play(keeper, token, move)),
    follow(follower) {
      followers.add(follower);
      queueMicrotask(follower.onOpen);
      return { send: hear, check: () => void awake(() => null), close: () => void followers.delete(follower) };
    },
  };
}
