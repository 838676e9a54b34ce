import { describe, expect, test } from "vitest";
import { checkTable } from "../../../core/client/past.ts";
import { connect, isRefusal, openInMemory } from "../../../core/index.ts";
import { follow, openTable, range, sitAt } from "./support.ts";

const BETS = { craps: null, "casino-craps": { field: 5 }, chinchirorin: { stake: 5 } };

/** Each player bets if they have not, and throws if they may. */
async function playRounds(players, rounds) {
  const [{ client: first }] = players;
  const bets = BETS[first.table.game];
  for (let step = 0; step < 2000 && first.table.rounds < rounds; step++) {
    const { client, seat, does } = players[step % players.length];
    if (bets && client.movesOpenTo(seat).includes("bet")) await does({ type: "bet", bets, ready: true });
    if (client.movesOpenTo(seat).includes("roll")) expect(await does({ type: "roll" })).toBeUndefined();
  }
  expect(first.table.rounds).toBe(rounds);
}

describe("over a keeper in memory, with no server,", () => {
  test.for(Object.keys(BETS))("two clients play %s, and a watcher sees the same table", async (game) => {
    const table = openTable(game);
    const watcher = await follow(table);
    const players = [await sitAt(table, "Jo"), await sitAt(table, "Bo")];
    await playRounds(players, 5);

    const { protocol, turn, ...kept } = (await table.read()).table;
    for (const { client } of [watcher, ...players]) expect(client).toMatchObject({ table: kept, alarm: null });
    expect(watcher.seqs()).toEqual(range(2, kept.seq));
    expect(await checkTable(watcher.client, () => undefined)).toEqual({ entries: kept.seq, throws: kept.throws });
    for (const { seat, checked } of players) {
      const isMyThrow = ({ entry: { action } }) => action.type === "roll" && action.by === seat.id;
      expect(checked().filter(({ mine }) => mine)).toEqual(checked().filter(isMyThrow));
    }
  });

  test("entered dice win a game of craps, and an undo takes it back", async () => {
    const { client, does } = await sitAt(openTable("craps", { dice: "entered" }));
    await does({ type: "roll", dice: [2, 2] });
    await does({ type: "roll", dice: [1, 3] });
    expect(client.table.players[0]).toMatchObject({ wins: 1, losses: 0 });
    await does({ type: "undo" });
    expect(client.table).toMatchObject({ players: [{ wins: 0 }], play: { point: 4 } });
  });

  test("a refusal is a value, and changes nothing", async () => {
    const table = openTable();
    await sitAt(table, "Jo");
    const { client, seat, does } = await sitAt(table, "Bo");
    expect(await client.sit("JO")).toMatchObject({ code: "name-taken" });
    expect(client.movesOpenTo(seat)).toEqual([]);
    expect(await does({ type: "turn" })).toMatchObject({ code: "not-your-turn" });
    expect(client).toMatchObject({ table: { seq: 3 }, alarm: null });
  });

  test("`until` settles when the table is as wanted, or when it is no longer followed", async () => {
    const { client, does } = await sitAt(openTable());
    const [one, two] = [1, 2].map((rounds) => client.until((table) => table.rounds === rounds));
    await does({ type: "turn" });
    expect(await one).toBe(true);
    client.close();
    expect(await two).toBe(false);
  });
});

describe("the library", () => {
  test("exports no more than it promises", async () => {
    const names = Object.keys(await import("../../../core/index.ts"));
    expect(names.sort()).toEqual([
      "checkRecord",
      "chinchirorinHand",
      "connect",
      "crapsThrow",
      "isRefusal",
      "openInMemory",
      "simulate",
    ]);
  });

  test("opens a table in memory with the settings that it is given", async () => {
    const client = await openInMemory({ game: "chinchirorin", chips: 300, rules: { set: "kaiji" } });
    expect(isRefusal(await client.sit("Jo"))).toBe(false);
    client.close();
    expect(client.table).toMatchObject({ rules: { set: "kaiji" }, players: [{ name: "Jo", chips: 300 }] });
  });

  test("says what is wrong with a game, a setting or a link", async () => {
    await expect(openInMemory({ game: "poker" })).rejects.toThrow("one of: chinchirorin, craps, casino-craps");
    await expect(openInMemory({ game: "craps", chips: 0 })).rejects.toMatchObject({ cause: { code: "invalid" } });
    await expect(connect(undefined)).rejects.toThrow("is not a table's link");
  });
});
