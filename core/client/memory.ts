import { randomBytes } from "@noble/hashes/utils.js";
import { hashText } from "../fair/chains.ts";
import { ID_LENGTH, idFrom } from "../protocol/id.ts";
import type { ActionReply, ClientMessage, ServerMessage } from "../protocol/messages.ts";
import { isRefusal, type Refusal } from "../protocol/refusal.ts";
import { refuse } from "../protocol/refuse.ts";
import { isOverdue } from "../table/clock.ts";
import type { Game } from "../table/game.ts";
import { type Extras, Keeper } from "../table/keeper/keeper.ts";
import { MemoryStore } from "../table/keeper/memory-store.ts";
import type { Opening } from "../table/keeper/opening.ts";
import type { Action, Entry } from "../table/log.ts";
import { movesOpenTo } from "../table/moves.ts";
import { readName } from "../table/name.ts";
import { type AskedSettings, settingsFrom } from "../table/settings.ts";
import { atTable } from "../table/table.ts";
import type { Follower, Transport } from "./transport.ts";

/** A table that needs no server: the same keeper and rules, over a store in memory. It has no rematch. */
export function memoryTransport(
  game: Game,
  asked: AskedSettings,
  start: Pick<Opening, "guests" | "earlier"> = { guests: [] },
): Transport | Refusal {
  const settings = settingsFrom(game, asked);
  if (isRefusal(settings)) return settings;
  const store = new MemoryStore();
  const keeper = Keeper.open(game, store, { id: idFrom(randomBytes(ID_LENGTH)), settings, ...start }, Date.now());
  const { protocol } = keeper.view();
  const followers = new Set<Follower>();

  /** Later, as a socket would, so that no follower runs in the middle of an action. */
  function publish(message: ServerMessage): void {
    for (const follower of followers) queueMicrotask(() => follower.onMessage(message));
  }

  function commit(action: Action, extras: Extras = {}): ActionReply | Refusal {
    const json = keeper.commit(action, Date.now(), extras);
    if (isRefusal(json)) return json;
    const entry: Entry | null = JSON.parse(json ?? "null");
    if (entry) publish({ type: "entry", protocol, entry });
    return { entry, table: keeper.view() };
  }

  /** There is no alarm here, so a deadline is settled by whatever comes next. */
  async function awake<Reply>(work: () => Reply): Promise<Reply> {
    if (isOverdue(keeper.table, Date.now())) commit({ type: "time-out" });
    return work();
  }

  function hear(message: ClientMessage): void {
    if (message.type !== "hello") return;
    const players = atTable(keeper.table).map(({ id }) => id);
    publish({ type: "presence", protocol, now: Date.now(), players, watchers: 0 });
  }

  return {
    read: (at) =>
      awake(() => {
        const isPast = typeof at === "number" && at < keeper.table.seq;
        return { table: keeper.view(isPast ? store.tableAt(at) : keeper.table) };
      }),
    log: (after) =>
      awake(() => ({ entries: store.entries(after, Infinity).map((json) => JSON.parse(json)), more: false })),
    turn: (token) =>
      awake(() => {
        const player = keeper.playerWith(token);
        if (!player) return refuse("badToken");
        const actions = movesOpenTo(game, keeper.table, player, Date.now());
        return { turn: keeper.view().turn, actions, playerId: player.id };
      }),
    sit: (typed, token) =>
      awake(() => {
        const name = readName(typed, keeper.table);
        if (isRefusal(name)) return name;
        const by = keeper.playerWith(token)?.id;
        const reply = commit({ type: "sit", name, by }, by ? {} : { tokenHash: hashText(token) });
        return isRefusal(reply) ? reply : { playerId: keeper.playerWith(token)?.id ?? "", token, table: reply.table };
      }),
    move: (token, { entropy, ...move }) =>
      awake(() => {
        const by = keeper.playerWith(token)?.id;
        if (!by) return refuse("badToken");
        return move.type === "rematch" ? refuse("noRoute") : commit({ ...move, by }, { entropy });
      }),
    follow(follower) {
      followers.add(follower);
      queueMicrotask(follower.onOpen);
      return { send: hear, check: () => undefined, close: () => void followers.delete(follower) };
    },
  };
}
