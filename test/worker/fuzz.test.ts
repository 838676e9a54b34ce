import * as fc from "fast-check";
import { expect, test } from "vitest";
import { call, openTable, request } from "./support/client.ts";
import { stored } from "./support/platform.ts";
import { connect } from "./support/socket.ts";

const some = fc.constantFrom;
const mostly = (usual, odd) => fc.oneof({ arbitrary: usual, weight: 4 }, odd);

const awkward = some("__proto__", "constructor", "toString", "code", "length", "", "{name}", "\ud800", "p1", "house");
const junk = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  awkward,
  some(-1, 0.5, 2 ** 31, 2 ** 53, 1e308, "7", [], {}, [[]], "x".repeat(3000)),
);
const odd = (usual) => mostly(usual, junk);
const keyed = (keys, values) => fc.dictionary(mostly(some(...keys), awkward), odd(values), { maxKeys: 2 });

const BETS = ["pass", "field", "place-6", "pass-odds", "hop-2-1", "come-odds-12", "stake", "stake", "stake"];
const RULES = ["odds", "bar", "crapless", "set", "bank", "ante"];
const FIELDS = {
  game: some("craps", "casino-craps", "chinchirorin"),
  rules: keyed(RULES, some(2, true, "street", "rotating")),
  chips: fc.integer({ min: 0, max: 2000 }),
  clock: fc.nat(700),
  name: fc.string({ unit: "binary", maxLength: 30 }),
  token: fc.stringMatching(/^[a-z]{30,34}$/),
  bets: keyed(BETS, fc.nat(60)),
  working: keyed(BETS, some(true, false, null)),
  ready: fc.boolean(),
  throws: fc.nat(3),
  entropy: fc.string(),
  dice: mostly(
    fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 2, maxLength: 3 }),
    some("out", "entered", [0, 7]),
  ),
};

/** Mostly the route's own fields, so that a request gets past the schema and reaches the rules. */
function bodyWith(...keys) {
  const near = fc.record(Object.fromEntries(keys.map((key) => [key, odd(FIELDS[key])])), { requiredKeys: [] });
  return mostly(odd(near).map(JSON.stringify), fc.oneof(fc.string(), fc.uint8Array()));
}

const piece = fc.oneof(some("0", "2", "999", "last-throw", "p2", "p9", "%", "%00", "__proto__"), fc.webSegment());
const route = (method, path, raw = fc.constant()) =>
  fc.record({ method: some(method), path: typeof path === "string" ? some(path) : path, raw });

const routes = fc.oneof(
  route("POST", "/tables", bodyWith("game", "rules", "dice", "chips", "clock")),
  route("POST", "…/players", bodyWith("name", "token")),
  route("PATCH", "…/bets", bodyWith("bets")),
  route("PATCH", "…/bets", bodyWith("bets", "working", "ready", "throws")),
  route("POST", "…/roll", bodyWith("dice")),
  route("POST", some("…/roll", "…/turn"), bodyWith("entropy", "throws")),
  route("POST", "…/undo", bodyWith("throws")),
  route("POST", some("…/rebuy", "…/podium", "…/rematch"), bodyWith()),
  route(
    "DELETE",
    piece.map((id) => `…/players/x${id}`.replace("/xp", "/p")),
  ),
  route("GET", some("…/turn", "…/record", "/openapi.json")),
  route(
    "GET",
    fc.tuple(some("…?at=", "…/log?after=", "…/live?after=", "/tables/x"), piece).map((all) => all.join("")),
  ),
);

const TABLES = ["craps", "casino-craps", "chinchirorin"].flatMap((game) => [
  { game, dice: "fair" },
  { game, dice: "entered" },
]);

test.for(TABLES)("no request fails the server, and no refusal changes $game with $dice dice", async (settings) => {
  const table = await openTable(settings, 2);
  const tokens = mostly(some(...table.seats.map(({ token }) => token)), some(undefined, "p1", "a b"));
  const seed = 600 + TABLES.indexOf(settings);
  const statuses = new Set();
  let before = await table.read();
  for (const [{ method, path, raw }, token] of await fc.sample(fc.tuple(routes, tokens), { seed, numRuns: 200 })) {
    const reply = await call(method, path.replace("…", table.path), { raw, token });
    const asked = `${method} ${path} ${raw}`;
    expect(reply.status, asked).toBeLessThan(500);
    const after = await table.read();
    if (reply.status >= 400) {
      expect(reply.error.message, asked).toMatch(/\w/);
      expect(after, asked).toEqual(before);
    }
    before = after;
    statuses.add(reply.status);
  }
  expect([...statuses]).toEqual(expect.arrayContaining([200, 400, 401, 404]));
  expect((await stored(table)).log).toHaveLength(before.seq);
  expect(before.seq).toBeGreaterThan(3);
});

test("no address fails the server", async () => {
  const paths = fc.tuple(some("/", "/t/", "/api/", "/api/tables/", "/assets/"), piece, fc.webPath());
  for (const [path, method] of await fc.sample(fc.tuple(paths, some("GET", "HEAD", "PUT")), {
    seed: 610,
    numRuns: 100,
  })) {
    const response = await request(path.join(""), { method });
    await response.arrayBuffer();
    const isFrontPage = method !== "PUT" && /^\/\/?$/.test(new URL(response.url).pathname);
    expect(response.status, path.join("")).toBe(isFrontPage ? 200 : 404);
  }
});

test("no message fails the server, closes a socket within its limits, or changes the table", async () => {
  const table = await openTable({ game: "craps" }, 1);
  const [listener, before] = [await connect(table), await stored(table)];
  const message = fc.record({
    type: odd(some("hello", "react", "roll", "entry")),
    tokens: odd(fc.array(odd(some(table.seats[0].token)), { maxLength: 9 })),
    emoji: odd(some("👏", "🎲")),
  });
  const frames = mostly(odd(message).map(JSON.stringify), fc.string({ unit: "binary" }));
  for (const frame of await fc.sample(frames, { seed: 611, numRuns: 400 })) listener.socket.send(frame.slice(0, 2048));
  listener.send({ type: "hello", tokens: [table.seats[0].token] });
  listener.send({ type: "react", emoji: "🙏" });
  await listener.until(() => listener.messages.at(-1)?.emoji === "🙏");
  expect(new Set(listener.of("reaction").map(({ emoji }) => emoji))).toEqual(new Set(["👏", "🙏"]));
  expect(await stored(table)).toEqual(before);
});
