import { describe, expect, test } from "vitest";
import { ok, openTable, upTo, verdict } from "../support/client.ts";
import { rollUntil } from "../support/platform.ts";

async function tableOfLength(seq) {
  const table = await openTable({ game: "craps" }, 1);
  await rollUntil(table, table.seats[0], seq);
  return table;
}

const seqs = (entries) => entries.map(({ seq }) => seq);

describe("the log", () => {
  test("comes oldest first, in pages that say whether more follow", async () => {
    const table = await tableOfLength(500);
    const page = async (query) => {
      const { entries, more } = ok(await table.get(`/log${query}`));
      return [seqs(entries), more];
    };
    expect(await page("")).toEqual([upTo(250), true]);
    expect(await page("?after=249")).toEqual([upTo(250, 250), true]);
    expect(await page("?after=250")).toEqual([upTo(250, 251), false]);
    expect(await page("?after=499")).toEqual([[500], false]);
    expect(await page("?after=500")).toEqual([[], false]);
    expect(await page("?after=999999999999999")).toEqual([[], false]);
  });

  test("holds the very entry that the action was answered with", async () => {
    const table = await tableOfLength(2);
    const { entry } = await table.seats[0].roll();
    expect((await table.get("/log?after=2")).entries).toEqual([entry]);
  });
});

test.for(["/log?after=-1", "/log?after=1.5", "/log?after=x", "/log?after=", "/live?after=x", "?at=0", "?at=first"])(
  "%s is invalid",
  async (route) => expect(verdict(await (await tableOfLength(2)).get(route))).toBe("400 invalid"),
);

test.for([2, 250, 251, 500, 620])("the record of %i entries is one JSON file with each of them", async (length) => {
  const table = await tableOfLength(length);
  const { text, headers } = ok(await table.get("/record"));
  const { entries, ...rest } = JSON.parse(text);
  expect(rest).toEqual({ format: 4, id: table.id });
  expect(seqs(entries)).toEqual(upTo(length));
  expect(headers.get("content-disposition")).toBe(`attachment; filename="dicehall-${table.id}.json"`);
});

describe("the table at a moment", () => {
  test("is what it was after that entry, on either side of a snapshot", async () => {
    const table = await tableOfLength(2);
    const history = [await table.read()];
    while (history.length < 35) history.push((await table.seats[0].roll()).table);
    for (const then of history) expect(await table.read(`?at=${then.seq}`)).toEqual(then);
    expect(await table.read("?at=1")).toMatchObject({ seq: 1, players: [] });
    expect(await table.read("?at=1000")).toEqual(history.at(-1));
  });

  test("is from just before the last throw, while that is among the last 50 entries", async () => {
    const table = await openTable({ game: "casino-craps" }, 1);
    const [aki] = table.seats;
    const before = await table.read();
    expect(await table.read("?at=last-throw")).toEqual(before);
    await aki.roll();
    for (const field of upTo(49)) await aki.bet({ field });
    expect(await table.read("?at=last-throw")).toEqual(before);
    const { table: now } = await aki.bet({ field: 50 });
    expect(await table.read("?at=last-throw")).toEqual(now);
  });
});
