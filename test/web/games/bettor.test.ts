import { beforeEach, expect, test, vi } from "vitest";
import { Bettor } from "../../../web/games/casino-craps/bettor.ts";
import { trayFor } from "../../../web/games/casino-craps/controls/chip-tray.tsx";
import { paidThrow, resultsOf } from "../../../web/games/casino-craps/felt/view.ts";
import { viewOf } from "../../../web/games/casino-craps/taps.tsx";
import { openTable, roll, shown, visit } from "../support.ts";

beforeEach(() => localStorage.clear());

async function bettorAt(settings = {}, ...names) {
  return new Bettor(await visit(openTable("casino-craps", settings), "Jo", ...names));
}

const tap = (bettor, id) => viewOf(bettor).onTap(id, id);

/** The table itself comes to have these bets. */
async function expectBets({ session }, bets, seat = 0) {
  await vi.waitFor(() => expect(session.client.table.players[seat].bets).toEqual(bets), { timeout: 20_000 });
  await shown(session);
}

test.each([
  [1000, undefined, [1, 5, 25, 100], 5],
  [300, 10, [1, 5, 25, 100], 5],
  [100_000, 100, [25, 100, 500, 1000], 100],
])("a rack of %i with a minimum of %s has the chips %j, and %i in hand", (chips, min, tray, inHand) => {
  expect(trayFor({ chips, rules: { min } })).toEqual({ chips: tray, inHand });
});

test("taps add up before the table has answered, and Undo takes back only the last", async () => {
  const bettor = await bettorAt();
  for (const id of ["field", "field", "place-6"]) tap(bettor, id);
  expect(bettor.me.value).toMatchObject({ bets: { field: 10, "place-6": 6 }, chips: 984 });
  expect(bettor.session.me.value.bets).toEqual({});
  bettor.undo();
  await expectBets(bettor, { field: 10 });
});

test("a bet that the rules refuse is never shown or sent", async () => {
  const bettor = await bettorAt({ rules: { max: 50 } });
  expect(bettor.place({ bets: { come: 5 } })).toBe(false);
  expect(bettor.place({ bets: { field: 51 } })).toBe(false);
  expect(bettor.me.value.bets).toEqual({});
  tap(bettor, "pass");
  await expectBets(bettor, { pass: 5 });
});

test("a tool goes back to the chip in hand when it is picked again", async () => {
  const bettor = await bettorAt();
  bettor.pick(25);
  tap(bettor, "field");
  tap(bettor, "pass");
  bettor.pick("down");
  tap(bettor, "field");
  bettor.pick("down");
  expect(bettor.tool.value).toBe(25);
  await expectBets(bettor, { pass: 25 });
});

test("no bet is taken while the dice are out", async () => {
  const bettor = await bettorAt();
  bettor.session.scene.stage.shake();
  expect(bettor.place({ bets: { field: 5 } })).toBe(false);
  bettor.session.scene.stage.unshake();
  expect(bettor.place({ bets: { field: 5 } })).toBe(true);
});

test("Clear and Repeat leave a called-off bet off", async () => {
  const bettor = await bettorAt();
  await roll(bettor.session, 2, 2);
  bettor.place({ bets: { "place-6": 6 }, working: { "place-6": false } });
  await expectBets(bettor, { "place-6": 6 });
  await roll(bettor.session, 2, 3);
  bettor.use("clear");
  await expectBets(bettor, {});
  bettor.use("repeat");
  await expectBets(bettor, { "place-6": 6 });
  expect(bettor.session.me.value.working).toEqual({ "place-6": false });
});

test("steering replaces or stops a slip, and only a lesson withholds fresh chips", async () => {
  const bettor = await bettorAt({ chips: 10 });
  bettor.place({ bets: { field: 10 } });
  await expectBets(bettor, { field: 10 });
  await roll(bettor.session, 2, 3);
  expect(bettor.mayRebuy).toBe(true);
  bettor.steer.value = ({ bets }) => (bets.field ? { bets: { field: 2 } } : null);
  expect(bettor.mayRebuy).toBe(true);
  bettor.session.guided = {};
  expect(bettor.mayRebuy).toBe(false);
  await bettor.session.move({ type: "rebuy" });
  await shown(bettor.session);
  tap(bettor, "place-6");
  tap(bettor, "field");
  await expectBets(bettor, { field: 2 });
});

test("on a shared phone each seat has its own taps and its own results", async () => {
  const bettor = await bettorAt({}, "Aki");
  const { session } = bettor;
  tap(bettor, "field");
  session.pick(session.mine.value[1]);
  expect(bettor.me.value.bets).toEqual({});
  tap(bettor, "field");
  tap(bettor, "field");
  await expectBets(bettor, { field: 10 }, 1);
  await roll(session, 6, 6);
  const paid = paidThrow(session.scene);
  expect(resultsOf(paid, session.mine.value[0])).toEqual({ field: { stake: 5, net: 10 } });
  expect(resultsOf(paid, undefined)).toEqual({ field: { stake: 15, net: 30 } });
});
