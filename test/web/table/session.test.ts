import { beforeEach, expect, test } from "vitest";
import { isWaitedFor } from "../../../web/table/rail/cues.tsx";
import { openTable, roll, shown, visit } from "../support.ts";

beforeEach(() => localStorage.clear());

const nameOf = (session) => session.me.value?.name;

test("on a shared phone the controls go to whoever is awaited, or to a seat that is picked until the next throw", async () => {
  const session = await visit(openTable("craps"), "Ann", "Bo", "Cy");
  expect([nameOf(session), session.reader.value]).toEqual(["Ann", null]);
  session.pick(session.table.players[2]);
  expect(nameOf(session)).toBe("Cy");
  await roll(session, 3, 4);
  expect(nameOf(session)).toBe("Bo");
});

test("a reload finds the same seats, with the last throw in view", async () => {
  const table = openTable("craps");
  await roll(await visit(table, "Ann"), 2, 2);
  const again = await visit(table);
  expect([nameOf(again), again.scene.call.value.text]).toEqual(["Ann", "You rolled 2 + 2 = 4. The point is 4."]);
});

test("only the last seat to leave a phone is told goodbye, and whoever returns has their score", async () => {
  const session = await visit(openTable("craps"), "Ann", "Bo");
  await roll(session, 3, 4);
  await session.leave(session.table.players[0]);
  await shown(session);
  expect(session.farewell.value).toBeNull();
  await session.seats.sit("ann", session.seats.idle[0].token);
  await shown(session);
  expect(session.table.players).toMatchObject([{ status: "seated", wins: 1 }, {}]);
  for (const player of session.table.players) await session.leave(player).then(() => shown(session));
  expect(session.farewell.value).toBe("p2");
});

test("at a podium nobody on this phone can throw until it has chosen to play on", async () => {
  const session = await visit(openTable("craps", { length: 1 }), "Ann");
  await roll(session, 3, 4);
  await roll(session, 3, 4);
  expect([session.isAtPodium, session.table.throws]).toEqual([true, 1]);
  session.playOn();
  await roll(session, 3, 4);
  expect([session.isAtPodium, session.table.throws]).toEqual([true, 2]);
});

test("a phone is waited for only by people on other phones", async () => {
  const table = openTable("craps");
  const session = await visit(table, "Ann", "Bo");
  expect(isWaitedFor(session)).toBe(false);
  await table.sit("Cy", "c".repeat(32));
  await session.client.catchUp();
  await shown(session);
  expect(isWaitedFor(session)).toBe(true);
});
