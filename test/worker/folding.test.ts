import * as fc from "fast-check";
import { expect, test } from "vitest";
import { GAMES } from "../../core/games/index.ts";
import { viewOf } from "../../core/protocol/messages.ts";
import { applyEntry, emptyTable } from "../../core/table/apply.ts";
import { NAMES, openTable, throwerAt, upTo } from "./support/client.ts";
import { evict, pass } from "./support/platform.ts";
import { connect } from "./support/socket.ts";

const some = fc.constantFrom;

const RULES = {
  craps: {},
  "casino-craps": { commission: some("on-win", "up-front"), crapless: fc.boolean() },
  chinchirorin: { set: some("cee-lo", "japanese", "kaiji", "suikoden", "street"), bank: some("house", "rotating") },
};
const STEPS = { bet: 3, everyoneBets: 4, roll: 8, turn: 2, wait: 2, undo: 1, rebuy: 1, leave: 1, sit: 2, podium: 1 };
const BETS = ["pass", "dont-pass", "pass-odds", "come", "dont-come", "place-6", "buy-4", "field", "hard-8", "small"];

/** One step of play, with all that any kind of step might need. Many are refused, as a real player's are. */
const step = fc.record({
  kind: fc.oneof(...Object.entries(STEPS).map(([kind, weight]) => ({ arbitrary: fc.constant(kind), weight }))),
  seat: fc.nat(3),
  bet: some(...BETS),
  amount: some(10, 10, 10, 30, 0),
  faces: fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 3, maxLength: 3 }),
});

function take({ kind, seat: index, bet, amount, faces }, table, view) {
  const seat = table.seats[index % table.seats.length];
  const isBowl = view.game === "chinchirorin";
  switch (kind) {
    case "bet":
      return seat.bet({ [isBowl ? "stake" : bet]: amount });
    case "everyoneBets":
      return Promise.all(table.seats.map((each) => each.bet({ [isBowl ? "stake" : bet]: 10 })));
    case "roll":
      return throwerAt(table, view).roll(view.dice === "entered" ? faces.slice(isBowl ? 0 : 1) : undefined);
    case "turn":
      return throwerAt(table, view).post("/turn", { entropy: `${faces}` });
    case "wait":
      return void pass(20_000);
    case "leave":
      return seat.leave();
    case "sit":
      return table.seats[index] ? table.trySit(NAMES[index], seat.token) : table.sit(NAMES[table.seats.length]);
    default:
      return seat.post(`/${kind}`);
  }
}

async function playAndFold(settings, script) {
  const table = await openTable(settings, 2);
  const listener = await connect(table);
  // These entries put a snapshot early in the play, so that tables wake from either side of it.
  for (const _ of upTo(4)) await table.seats[1].leave().then(() => table.trySit(NAMES[1], table.seats[1].token));
  let view = await table.read();
  const live = new Map();
  for (const [next, thenEvict] of script) {
    view = (await take(next, table, view))?.table ?? (await table.read());
    live.set(view.seq, view);
    if (!thenEvict) continue;
    await evict(table);
    expect(await table.read()).toEqual(view);
  }

  const entries = await table.entries();
  const game = GAMES[settings.game];
  let folded = emptyTable(game, table.id, entries[0].events[0].settings);
  for (const entry of entries) {
    folded = applyEntry(game, folded, entry);
    if (live.has(entry.seq)) expect(viewOf(game, folded)).toEqual(live.get(entry.seq));
  }
  expect(folded.seq).toBe(view.seq);
  await listener.reaches(view.seq);
  expect(listener.entries).toEqual(entries);
  return view.seq;
}

const TABLES = Object.keys(RULES).flatMap((game) => ["fair", "entered"].map((dice) => ({ game, dice })));

test.for(TABLES)("folding a log of $game with $dice dice gives the live table, evicted or not", async (kind) => {
  const choices = fc.record({ rules: fc.record(RULES[kind.game]), chips: some(40, 1000), clock: some(30, 0) });
  const scripts = fc.array(fc.tuple(step, fc.boolean()), { minLength: 40, maxLength: 50 });
  const lengths = [];
  const property = fc.asyncProperty(choices, scripts, async (chosen, script) => {
    lengths.push(await playAndFold({ ...kind, ...chosen }, script));
  });
  // Fair dice fall differently each time, so a failure is reported as it was found and not shrunk.
  await fc.assert(property, { seed: 200 + TABLES.indexOf(kind), numRuns: 3, endOnFailure: true });
  expect(Math.max(...lengths), "the steps are not all refused").toBeGreaterThan(17);
});
