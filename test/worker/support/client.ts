import { exports } from "cloudflare:workers";
import { expect } from "vitest";

export const ORIGIN = "https://dicehall.test";
export const NAMES = ["Aki", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"];

/** A request to the Worker, in this process. */
export const request = (path, init) => exports.default.fetch(ORIGIN + path, init);

/** A reply's JSON, with its status, headers and text beside it. */
export async function replyOf(response) {
  const text = await response.text();
  return { ...JSON.parse(text), status: response.status, headers: response.headers, text };
}

export async function call(method, path, { body, raw = JSON.stringify(body), token, headers } = {}) {
  const authorization = token && { authorization: `Bearer ${token}` };
  return replyOf(await request(`/api${path}`, { method, body: raw, headers: { ...authorization, ...headers } }));
}

export function ok(reply, status = 200) {
  expect(reply.status, reply.text).toBe(status);
  return reply;
}

/** A reply in a few words: "200", or "409 stale". */
export const verdict = ({ status, error }) => (error ? `${status} ${error.code}` : `${status}`);

export const eventsIn = (entries, type) => entries.flatMap(({ events }) => events.filter((each) => each.type === type));

export const upTo = (count, from = 1) => Array.from({ length: count }, (_, index) => from + index);

export function tableAt(id) {
  const path = `/tables/${id}`;
  const table = {
    id,
    path,
    seats: [],
    get: (route = "", token = undefined) => call("GET", path + route, { token }),
    read: async (query = "") => ok(await table.get(query)).table,
    entries: async () => ok(await table.get("/record")).entries,
    trySit: (name, token) => call("POST", `${path}/players`, { body: { name, token } }),
    async sit(name, token) {
      const seat = seatAt(table, ok(await table.trySit(name, token), 201));
      table.seats.push(seat);
      return seat;
    },
  };
  return table;
}

export function seatAt(table, { playerId, token }) {
  const act = (method, route, body) => call(method, table.path + route, { body, token });
  return {
    id: playerId,
    token,
    act,
    post: (route, body) => act("POST", route, body),
    bet: (bets, more) => act("PATCH", "/bets", { bets, ...more }),
    roll: (dice, more) => act("POST", "/roll", { dice, ...more }),
    remove: (id) => act("DELETE", `/players/${id}`),
    leave: () => act("DELETE", `/players/${playerId}`),
  };
}

export async function openTable(settings, players = 0) {
  const table = tableAt(ok(await call("POST", "/tables", { body: settings }), 201).table.id);
  for (const name of NAMES.slice(0, players)) await table.sit(name);
  return table;
}

/** A table at which a clock can run: the first to sit has played a round alone. */
export async function tableUnderWay(game, players) {
  const table = await openTable({ game }, 1);
  const [first] = table.seats;
  if (game === "chinchirorin") ok(await first.bet({ stake: 10 }));
  while (ok(await first.post("/turn")).table.rounds === 0);
  for (const name of NAMES.slice(1, players)) await table.sit(name);
  return table;
}

/** The seat that may ask for the next throw: the thrower's, or for the house any with a stake. */
export function throwerAt({ seats }, { turn, players }) {
  const id = turn.thrower === "house" ? players.find(({ bets }) => bets.stake)?.id : turn.thrower;
  return seats.find((seat) => seat.id === id) ?? seats[0];
}
