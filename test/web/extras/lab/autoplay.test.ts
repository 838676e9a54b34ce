import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { presetNamed } from "../../../../core/extras/lab/presets/index.ts";
import { Autoplay, recall } from "../../../../web/extras/lab/play/autoplay.ts";
import { Bettor } from "../../../../web/games/casino-craps/bettor.ts";
import { openTable, roll, shown, visit } from "../../support.ts";

beforeEach(() => localStorage.clear());

async function playing(session, strategy, seq = 0) {
  const autoplay = new Autoplay(new Bettor(session), await recall(session, strategy, { seat: "p1", seq }, 10));
  onTestFinished(autoplay.start());
  return autoplay;
}

async function loseOnce(session, autoplay) {
  await session.bet(autoplay.proposal.value);
  await shown(session);
  await roll(session, 2, 3);
}

const MARTINGALE = presetNamed("field-martingale");

test("a ladder stands on the same rung after a reload, and goes back one with an undo", async () => {
  const table = openTable("casino-craps");
  const first = await visit(table, "Jo");
  const before = await playing(first, MARTINGALE);
  for (const _ of [10, 20]) await loseOnce(first, before);
  const session = await visit(table);
  const autoplay = await playing(session, MARTINGALE);
  expect(autoplay.proposal.value.bets).toEqual({ field: 40 });
  await session.move({ type: "undo" });
  await shown(session);
  await session.bet({ bets: { field: 0 } });
  await shown(session);
  expect(autoplay.proposal.value.bets).toEqual({ field: 20 });
});

test("Auto stops at the goal, and proposes nothing more", async () => {
  const session = await visit(openTable("casino-craps", { chips: 100 }), "Jo");
  const autoplay = new Autoplay(
    new Bettor(session),
    await recall(session, MARTINGALE, { seat: "p1", seq: 0 }, 10),
    120,
  );
  onTestFinished(autoplay.start());
  const ends = [];
  for (const _ of [110, 120]) {
    await session.bet(autoplay.proposal.value);
    await shown(session);
    await roll(session, 1, 3);
    ends.push(autoplay.end.value);
  }
  expect([ends, autoplay.proposal.value]).toEqual([[null, { end: "goal" }], null]);
  autoplay.isAuto.value = true;
  await vi.waitUntil(() => !autoplay.isAuto.value, { timeout: 20_000 });
  expect(session.table.players[0]).toMatchObject({ chips: 120, bets: {} });
});

test("a player whom a strategy has ruined may take fresh chips", async () => {
  const session = await visit(openTable("casino-craps", { chips: 10 }), "Jo");
  const bettor = new Bettor(session);
  const autoplay = new Autoplay(bettor, await recall(session, MARTINGALE, { seat: "p1", seq: 0 }, 10));
  onTestFinished(autoplay.start());
  await loseOnce(session, autoplay);
  expect([autoplay.end.value, bettor.mayRebuy]).toEqual([{ end: "short" }, true]);
});

test("a strategy that is taken up in mid-game remembers nothing from before", async () => {
  const session = await visit(openTable("casino-craps"), "Jo");
  await loseOnce(session, await playing(session, MARTINGALE));
  expect((await playing(session, MARTINGALE, session.table.seq)).proposal.value.bets).toEqual({ field: 10 });
});

test("a strategy that has reached its limit has still reached it after a reload", async () => {
  const table = openTable("casino-craps");
  const session = await visit(table, "Jo");
  const limited = {
    ...MARTINGALE,
    rules: [{ do: "stop", when: [{ test: "lost", on: ["field"] }] }, ...MARTINGALE.rules],
  };
  await loseOnce(session, await playing(session, limited));
  await roll(session, 1, 1);
  const again = await playing(await visit(table), limited);
  expect([again.end.value, again.proposal.value]).toEqual([{ end: "stopped" }, null]);
});

test("Auto stops, and throws nothing, when the table takes none of its bets", async () => {
  const session = await visit(openTable("casino-craps", { dice: "fair", rules: { crapless: true } }), "Jo");
  const autoplay = await playing(session, presetNamed("dont-pass"));
  autoplay.isAuto.value = true;
  await vi.waitUntil(() => !autoplay.isAuto.value, { timeout: 20_000 });
  expect([autoplay.end.value.end, session.table.throws]).toEqual(["refused", 0]);
});
