import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { times } from "./figures.ts";

const PATIENCE_MS = 60_000;

/** The sockets of one table. It only keeps frames, so that reading them is no part of any timing. */
class Audience {
  frames = [];
  #missing = 0;
  #done;

  async join(url, tokens) {
    const socket = new WebSocket(url);
    const frames = [];
    socket.onmessage = ({ data }) => {
      if (data.startsWith('{"type":"presence"')) return;
      frames.push({ length: data.length, head: data.slice(0, 60) });
      if (--this.#missing === 0) this.#done(performance.now());
    };
    await once(socket, "open", { signal: AbortSignal.timeout(PATIENCE_MS) });
    this.frames.push(frames);
    if (tokens) socket.send(JSON.stringify({ type: "hello", tokens }));
  }

  /** The milliseconds from the start of a request until every socket has its entry, and the reply. */
  async hears(send) {
    const { promise, resolve, reject } = Promise.withResolvers();
    const timer = setTimeout(() => reject(new Error("A socket missed an entry")), PATIENCE_MS);
    [this.#missing, this.#done] = [this.frames.length, resolve];
    const start = performance.now();
    if (this.frames.length === 0) resolve(start);
    const [end, reply] = await Promise.all([promise, send()]).finally(() => clearTimeout(timer));
    return { ms: end - start, reply };
  }
}

const entropy = () => randomBytes(16).toString("hex");

export async function floorTable(server, sockets = 6) {
  const path = `/api/${entropy()}`;
  const audience = new Audience();
  for (const _ of times(sockets)) await audience.join(server.socketUrl(path));
  const roll = () => server.call("POST", path, { entropy: entropy(), throws: 0 }, entropy());
  return { roll: async () => (await audience.hears(roll)).ms };
}

/** A table as its players' pages drive it. */
export class Table {
  audience = new Audience();
  tokens = {};

  constructor(server, view) {
    this.server = server;
    this.view = view;
    this.path = `/api/tables/${view.id}`;
  }

  static async open(server, settings, players, sockets = 0) {
    const table = new Table(server, JSON.parse(await server.call("POST", "/api/tables", settings)).table);
    await table.seat(players);
    await table.connect(sockets);
    return table;
  }

  async seat(players) {
    for (const _ of times(players)) {
      const name = `Player ${this.view.players.length + 1}`;
      const { playerId, token, table } = JSON.parse(await this.server.call("POST", `${this.path}/players`, { name }));
      this.tokens[playerId] = token;
      this.view = table;
    }
  }

  /** The first sockets are the players', and the rest are watchers. */
  async connect(sockets) {
    for (const index of times(sockets)) {
      const url = this.server.socketUrl(`${this.path}/live?after=${this.view.seq}`);
      await this.audience.join(url, Object.values(this.tokens).slice(index, index + 1));
    }
  }

  async act(player, method, route, body) {
    const send = () => this.server.call(method, this.path + route, body, this.tokens[player]);
    const { ms, reply } = await this.audience.hears(send);
    this.view = JSON.parse(reply).table;
    return ms;
  }

  bet(player, body) {
    return this.act(player, "PATCH", "/bets", { ...body, throws: this.view.throws });
  }

  roll(route = "/roll") {
    const { turn, players, throws } = this.view;
    const player = turn.thrower === "house" ? players.find(({ bets }) => bets.stake).id : turn.thrower;
    return this.act(player, "POST", route, { entropy: entropy(), throws });
  }

  /** Gives everyone these bets, where the last throw took some down. */
  async cover(bets) {
    for (const player of this.view.players) {
      if (Object.keys(bets).some((bet) => !player.bets[bet])) await this.bet(player.id, { bets });
    }
  }

  /** Plays a lone player's table on to this entry, with many requests in flight. */
  async age(seq) {
    const rolls = times(seq - this.view.seq).values();
    const roll = () => this.server.call("POST", `${this.path}/roll`, { entropy: entropy() }, this.tokens.p1);
    const drain = async () => {
      for (const _ of rolls) await roll();
    };
    await Promise.all(times(32).map(drain));
    this.view = JSON.parse(await this.server.call("GET", this.path)).table;
  }

  /** Throws unless every socket has heard exactly the entries after `seq`, in order. */
  checkHeardSince(seq) {
    const due = `${times(this.view.seq - seq).map((index) => seq + 1 + index)}`;
    for (const frames of this.audience.frames) {
      const heard = `${frames.map(({ head }) => /"seq":(\d+)/.exec(head)[1])}`;
      if (heard !== due) throw new Error(`A socket heard ${heard} and not ${due}`);
    }
  }
}

/** With the clock on, but too long to run out while another table is being measured. */
export const CRAPS = { game: "craps", clock: 600 };

/** Without a clock, since with one each throw waits for the others to say that they are ready. */
export const CASINO = { game: "casino-craps", chips: 1_000_000, clock: 0 };

const BOXES = [4, 5, 6, 8, 9, 10];
const SPOTS = [
  ...BOXES.flatMap((box) => [`place-${box}`, `buy-${box}`]),
  ...["hard-4", "hard-6", "hard-8", "hard-10", "big-6", "big-8", "field", "any-craps"],
];
export const TWENTY_BETS = Object.fromEntries(SPOTS.map((bet) => [bet, 30]));
