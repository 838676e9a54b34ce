import { expect, test, vi } from "vitest";
import { eventsIn, ok, tableUnderWay, verdict } from "./support/client.ts";
import { alarmOf, DAY, evict, inside, pass, ringAlarm, stored } from "./support/platform.ts";
import { connect, greet } from "./support/socket.ts";

const craps = (players) => tableUnderWay("craps", players);

/** Read from storage, since any request would itself settle what is overdue. */
async function timeOuts(table) {
  const { log } = await stored(table);
  return log.map(({ entry }) => JSON.parse(entry)).filter(({ action }) => action.type === "time-out");
}

test("the platform's own alarm passes the dice of a thrower who lets the clock run out", async () => {
  // The table is opened in the real past, so that its deadline is about to fall.
  vi.setSystemTime(vi.getRealSystemTime() - 29_000);
  const table = await craps(1);
  const listener = await connect(table, 4);
  const bo = await table.sit("Bo");
  vi.useRealTimers();
  await listener.reaches(5);
  expect(await table.read()).toMatchObject({ turn: { thrower: bo.id }, players: [{ status: "away" }, {}] });
});

test("the clock runs only while someone is kept waiting", async () => {
  const table = await craps(1);
  expect((await table.read()).turn.deadline).toBeNull();
  await table.sit("Bo");
  expect((await table.read()).turn.deadline).toBe(Date.now() + 30_000);
  expect(await alarmOf(table)).toBe(Date.now() + 30_000);
});

test("an alarm that wakes a hibernating table tells its sockets", async () => {
  const table = await craps(2);
  const listener = await connect(table, 4);
  await evict(table);
  await ringAlarm(table);
  await listener.reaches(5);
  expect(eventsIn(listener.entries, "away")).toMatchObject([{ player: "p1" }]);
});

test("an alarm that runs twice times out once", async () => {
  const table = await craps(3);
  await ringAlarm(table);
  await inside(table, (_, instance) => instance.alarm());
  await evict(table);
  await inside(table, (_, instance) => instance.alarm());
  expect(await timeOuts(table)).toHaveLength(1);
  expect(await alarmOf(table)).toBe(Date.now() + 30_000);
});

test.for([
  ["a read", (table) => table.read()],
  ["a refused action", (table) => table.seats[2].roll()],
  ["a new socket", (table) => connect(table)],
  ["a socket's message", (_, listener) => listener.hello()],
])("when the alarm never comes, %s settles the time-out once and sets the alarm again", async ([, nudge]) => {
  const table = await craps(3);
  const listener = await greet(table);
  await inside(table, ({ storage }) => storage.deleteAlarm());
  pass(600_000);
  await nudge(table, listener);
  await nudge(table, listener);
  expect(await timeOuts(table)).toHaveLength(1);
  expect(await alarmOf(table)).toBe(Date.now() + 30_000);
});

test("a throw just in time counts, and one at the deadline is too late", async () => {
  const [[early], [late]] = [(await craps(2)).seats, (await craps(2)).seats];
  pass(29_999);
  expect(verdict(await early.roll())).toBe("200");
  pass(1);
  expect(verdict(await late.roll())).toBe("409 not-your-turn");
});

test("an alarm for a deadline that has moved on does nothing but wait for the new one", async () => {
  const table = await craps(2);
  const opened = Date.now();
  pass(10_000);
  await table.seats[0].roll();
  expect(await alarmOf(table)).toBe(opened + 30_000);
  await ringAlarm(table);
  expect(await timeOuts(table)).toEqual([]);
  expect(await alarmOf(table)).toBe(opened + 10_000 + 30_000 + 3000);
});

test("play goes on when the thrower's tab closes and then the host's, and the alarms stop when all have gone", async () => {
  const table = await craps(4);
  const [aki, bo, cy, di] = table.seats;
  const tabs = await Promise.all(table.seats.map((seat) => greet(table, seat)));
  ok(await aki.post("/turn"));

  await tabs[1].close();
  while ((await table.read()).turn.thrower === bo.id) await ringAlarm(table);
  await tabs[0].close();
  for (const seat of [cy, di]) ok(await seat.post("/turn"));
  while ((await table.read()).turn.thrower === aki.id) await ringAlarm(table);
  expect(await table.read()).toMatchObject({ host: cy.id, turn: { thrower: cy.id } });

  await Promise.all([tabs[2].close(), tabs[3].close()]);
  await ringAlarm(table);
  expect(await timeOuts(table)).toHaveLength(3);
  expect(await alarmOf(table)).toBe(Date.now() + 90 * DAY);
});

test("a round of chinchirorin that everyone has abandoned comes to rest", async () => {
  const table = await tableUnderWay("chinchirorin", 3);
  for (const seat of table.seats) await seat.bet({ stake: 10 });
  for (let rings = 0; rings < 10 && (await alarmOf(table)) < Date.now() + DAY; rings++) await ringAlarm(table);
  expect(await alarmOf(table)).toBe(Date.now() + 90 * DAY);
  expect(eventsIn(await timeOuts(table), "draw")[0]).toMatchObject({ entropy: null });
});

test("sitting down again with the same token ends being away", async () => {
  const table = await craps(2);
  await ringAlarm(table);
  expect(ok(await table.trySit("Aki", table.seats[0].token)).table.players[0].status).toBe("seated");
});
