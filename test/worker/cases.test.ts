import { describe, expect, test } from "vitest";
import { ok, openTable, throwerAt } from "./support/client.ts";

const files = import.meta.glob(["../cases/*.jsonl", "!**/{strategies,systems,steps,roll-files}.jsonl"], {
  query: "?raw",
  import: "default",
  eager: true,
});

function take(step, table, view) {
  const seat = table.seats[step.by] ?? (step.roll ? throwerAt(table, view) : table.seats[0]);
  if (step.roll) return seat.roll(step.roll);
  if (step.leave) return seat.leave();
  return step.rebuy ? seat.post("/rebuy") : seat.bet(step.bets, { working: step.working });
}

/** The table in the terms of a case. Everyone sat down in order, so a player's place in the list is their seat. */
function described({ turn, players }, keys) {
  const seat = players.findIndex(({ id }) => id === turn.thrower);
  const ofTurn = { ...turn, thrower: seat === -1 ? turn.thrower : seat };
  return Object.fromEntries(keys.map((key) => [key, key in ofTurn ? ofTurn[key] : players.map((each) => each[key])]));
}

describe.for(Object.keys(files))("%s", (file) => {
  const cases = files[file].trim().split("\n").map(JSON.parse);

  test.for(cases)("$name", async ({ table: settings, players, steps }) => {
    const table = await openTable({ ...settings, dice: "entered" }, players);
    let view = await table.read();
    for (const [index, step] of steps.entries()) {
      const where = `step ${index + 1}`;
      const reply = await take(step, table, view);
      if (step.refused) {
        expect(reply, where).toMatchObject(step.refused === "*" ? { status: 409 } : { error: { code: step.refused } });
        expect(await table.read(), where).toEqual(view);
      } else view = ok(reply).table;
      if (step.expect) expect(described(view, Object.keys(step.expect)), where).toEqual(step.expect);
    }
  });
});
