import { expect, test } from "vitest";
import { chinchirorinHand, crapsThrow, isRefusal, openInMemory } from "../../core/index.ts";

test.for([
  [[1, 1, 1], "japanese", { hand: "triple-1", rank: 0, outright: "win", wins: 5, loses: 1 }],
  [[1, 1, 1], "suikoden", { hand: "triple-1", outright: "lose", loses: 3 }],
  [[3, 2, 1], "kaiji", { hand: "low-run", outright: null, loses: 2 }],
  [[6, 2, 6], undefined, { hand: "point-2", outright: null }],
  [[1, 3, 6], "cee-lo", { hand: "no-score", rank: null, outright: null }],
  [[1, 3, 6], "japanese", { hand: "no-score", outright: "lose" }],
  [[4, 5, 6], { set: "japanese", highRun: 4 }, { hand: "high-run", wins: 4 }],
])("%j under %j", ([dice, rules, scored]) => expect(chinchirorinHand(dice, rules)).toMatchObject(scored));

test("a point is the odd die, so 1-1-5 outranks 6-6-2", () => {
  expect(chinchirorinHand([1, 1, 5]).rank).toBeLessThan(chinchirorinHand([6, 6, 2]).rank);
});

test.for([
  [[5, 6], null, { total: 11, outcome: "win", point: null }],
  [[6, 6], null, { total: 12, outcome: "lose", point: null }],
  [[2, 3], undefined, { total: 5, outcome: null, point: 5 }],
  [[5, 6], 5, { total: 11, outcome: null, point: 5 }],
  [[1, 4], 5, { total: 5, outcome: "win", point: null }],
  [[3, 4], 5, { total: 7, outcome: "lose", point: null }],
])("%j with the point %j", ([dice, point, after]) => expect(crapsThrow(dice, point)).toEqual(after));

test("bad dice, an unknown set and an impossible point are each named", () => {
  expect(() => chinchirorinHand([1, 2])).toThrow("3 faces");
  expect(() => crapsThrow([0, 7])).toThrow("2 faces from 1 to 6");
  expect(() => chinchirorinHand([1, 2, 3], "vegas")).toThrow("cee-lo");
  expect(() => crapsThrow([1, 2], 7)).toThrow("The point");
});

async function throwsWith(seed) {
  const client = await openInMemory({ game: "craps", seed });
  const seat = await client.sit("Jo");
  const thrown = [];
  client.subscribe(({ entry }) => thrown.push(...(entry?.events.flatMap(({ dice }) => dice ?? []) ?? [])));
  for (let roll = 0; roll < 20; roll++) await client.move(seat, { type: "roll" });
  client.close();
  expect([thrown.length, client.alarm]).toEqual([40, null]);
  return thrown;
}

test("a seed repeats a game, and another seed or none does not", async () => {
  expect(await throwsWith(7)).toEqual(await throwsWith("7"));
  expect(await throwsWith(7)).not.toEqual(await throwsWith(8));
  expect(await throwsWith()).not.toEqual(await throwsWith());
});

test("a client's table says whose turn it is, and the point", async () => {
  const client = await openInMemory({ game: "craps", dice: "entered" });
  const seat = await client.sit("Jo");
  void client.move(seat, { type: "roll", dice: [2, 2] });
  await client.until(({ turn }) => turn.point !== null);
  expect(client.table.turn).toMatchObject({ point: 4, thrower: seat.id });
  client.close();
});

test("an error with a code is no refusal", async () => {
  const client = await openInMemory({ game: "craps" });
  const errors = [{ code: "ENOENT" }, new DOMException("Stopped", "AbortError"), { code: 1006, reason: "Gone" }];
  expect([await client.sit(""), ...errors].map(isRefusal)).toEqual([true, false, false, false]);
  client.close();
});
