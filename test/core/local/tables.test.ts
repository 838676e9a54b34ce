import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checkRecord } from "../../../core/fair/record.ts";
import { recordPieces } from "../../../core/keeper/reading.ts";
import { newTable } from "../../../core/local/opening.ts";
import { LocalTables } from "../../../core/local/tables.ts";
import { follow, range } from "../client/support.ts";

/** Node has no IndexedDB, so this keeps a shelf's promises in memory. test/browser/here/here.spec.ts has the real one. */
function browser() {
  const stored = new Map();
  const state = { isFull: false, failures: 0 };
  function failIfDue() {
    if (state.failures > 0 && state.failures--) throw new Error("Connection to Indexed Database server lost");
  }
  const shelf = {
    async update(key, after, work) {
      failIfDue();
      const found = structuredClone(stored.get(key));
      const written = work(found && { head: found.head, entries: found.entries.slice(after) });
      if (state.isFull && written.length > 0) throw new Error("QuotaExceededError");
      for (const { head, entries } of structuredClone(written)) {
        stored.set(head.key, { head, entries: [...(stored.get(head.key)?.entries ?? []), ...entries] });
      }
    },
    async heads() {
      failIfDue();
      return [...stored.values()].map(({ head }) => structuredClone(head));
    },
    remove: async (heads) => heads.map(({ key }) => stored.delete(key)),
  };
  const openTab = () => {
    const warn = () => void tab.warnings++;
    const tab = { warnings: 0, tables: new LocalTables(shelf, { onUnsaved: warn, onUnreachable: warn }) };
    return tab;
  };
  return Object.assign(state, { stored, openTab });
}

const begin = ({ tables }, settings = { game: "craps" }, names = ["Ann", "Bo"]) =>
  tables.begin(newTable(settings, { names }));

async function sitAt({ tables }, id) {
  const kept = await tables.findListed(id);
  const { client } = await follow(kept.transport);
  const move = (by, asked) => client.move({ id: by, token: kept.tokens[by] }, asked);
  return { kept, client, move, play: () => move(client.table.play.shooter, { type: "turn" }) };
}

const recordOf = ({ store, keeper }) => new Blob([...recordPieces(store, keeper.table)]);

test("a throw is stored before anyone hears of it", async () => {
  const phone = browser();
  const tab = phone.openTab();
  const id = await begin(tab);
  const { client, play } = await sitAt(tab, id);
  const storedWhenHeard = [];
  client.subscribe(({ entry }) => entry && storedWhenHeard.push(phone.stored.get(id).entries.length - entry.seq));
  await play();
  expect(storedWhenHeard).toEqual([0]);
});

test("tabs that take turns, and are killed at will, build one record that verifies", async () => {
  const steps = fc.array(fc.tuple(fc.nat(2), fc.boolean()), { minLength: 8, maxLength: 20 });
  const property = fc.asyncProperty(steps, async (chosen) => {
    const phone = browser();
    const id = await begin(phone.openTab());
    const tabs = [];
    let games = 0;
    for (const [tab, isKilled] of chosen) {
      if (isKilled || !tabs[tab]) tabs[tab] = await sitAt(phone.openTab(), id);
      const refusal = await tabs[tab].play();
      expect(refusal?.code ?? "stale").toBe("stale");
      games += refusal ? 0 : 1;
      expect([tabs[tab].client.table.rounds, tabs[tab].client.alarm]).toEqual([games, null]);
    }
    const { kept } = await sitAt(phone.openTab(), id);
    expect(await checkRecord(recordOf(kept))).toMatchObject({ ok: true, table: { rounds: games } });
  });
  await fc.assert(property, { seed: 21, numRuns: 25 });
});

describe("when storage is full", () => {
  test("play goes on, and is all stored once there is room", async () => {
    const phone = browser();
    const tab = phone.openTab();
    const id = await begin(tab);
    const { play } = await sitAt(tab, id);
    phone.isFull = true;
    expect([await play(), await play(), tab.warnings > 0]).toEqual([undefined, undefined, true]);
    phone.isFull = false;
    await play();
    expect((await sitAt(phone.openTab(), id)).client.table.rounds).toBe(3);
  });

  test("the last throws before a rematch are stored once there is room, though play has moved on", async () => {
    const phone = browser();
    const tab = phone.openTab();
    const id = await begin(tab);
    const first = await sitAt(tab, id);
    phone.isFull = true;
    await first.play();
    await first.move("p1", { type: "rematch" });
    const second = await sitAt(tab, first.client.table.rematch);
    phone.isFull = false;
    await second.play();
    await expect.poll(() => phone.stored.get(id).head.table).toEqual(first.kept.keeper.table);
  });

  test("a tab that played on unsaved never overwrites what another has stored", async () => {
    const phone = browser();
    const id = await begin(phone.openTab());
    const [one, other] = [await sitAt(phone.openTab(), id), await sitAt(phone.openTab(), id)];
    phone.isFull = true;
    await one.play();
    phone.isFull = false;
    await other.play();
    await one.play();
    expect((await sitAt(phone.openTab(), id)).client.table).toEqual(other.client.table);
  });
});

test("a change of game carries everyone over with the score, and the evening's address leads to it", async () => {
  const phone = browser();
  const tab = phone.openTab();
  const first = await sitAt(tab, await begin(tab, { game: "craps", dice: "entered" }));
  await first.move("p1", { type: "roll", dice: [3, 4] });
  await first.move("p1", { type: "rematch", game: "chinchirorin" });
  const { kept, client } = await sitAt(phone.openTab(), first.client.table.room.id);
  expect(client.table).toMatchObject({
    id: first.client.table.rematch,
    game: "chinchirorin",
    dice: "entered",
    clock: 0,
  });
  expect(Object.keys(kept.tokens)).toEqual(["p1", "p2"]);
  expect(kept.head.ledger.scores).toMatchObject([{ name: "Ann", played: 1, won: 1, net: 0 }]);
});

describe("when a call to storage fails", () => {
  test("it is tried again, and nobody hears of it", async () => {
    const phone = browser();
    const id = await begin(phone.openTab());
    const tab = phone.openTab();
    phone.failures = 1;
    expect(await tab.tables.evenings()).toHaveLength(1);
    phone.failures = 1;
    const { keeper } = await tab.tables.find(id, () => newTable({ game: "chinchirorin" }, { names: ["Ann"] }, id));
    expect([keeper.table.game, tab.warnings]).toEqual(["craps", 0]);
  });

  test("twice, the page is told so, and not that nothing is stored", async () => {
    const phone = browser();
    const id = await begin(phone.openTab());
    const tab = phone.openTab();
    phone.failures = 2;
    expect([await tab.tables.evenings(), tab.warnings]).toEqual([[], 1]);
    phone.failures = 2;
    expect(await tab.tables.find(id)).toMatchObject({ reason: "storageFailed" });
    phone.failures = 2;
    expect(await tab.tables.findListed(phone.stored.get(id).head.ledger.id)).toMatchObject({ reason: "storageFailed" });
  });
});

describe("making room", () => {
  async function played(tab, names) {
    const id = await begin(tab, { game: "craps" }, names);
    await (await sitAt(tab, id)).play();
    return id;
  }

  test("never deletes an evening played in company, even one that someone finished alone", async () => {
    const phone = browser();
    const tab = phone.openTab();
    const last = await sitAt(tab, await played(tab, ["Ann", "Bo"]));
    await last.move("p2", { type: "remove", player: "p2" });
    await last.move("p1", { type: "rematch" });
    expect(phone.stored.get(last.client.table.rematch).head.table.players).toHaveLength(1);
    const together = [last.client.table.rematch];
    for (const _ of range(1, 25)) together.push(await played(tab, ["Ann", "Bo"]));
    for (const _ of range(1, 25)) await played(tab, ["Ann"]);
    expect(together.filter((id) => !phone.stored.has(id))).toEqual([]);
  });

  test("keeps 20 others beside the new one, and drops those with no throw first", async () => {
    const phone = browser();
    const tab = phone.openTab();
    const alone = await played(tab, ["Ann"]);
    for (const _ of range(1, 25)) await begin(tab);
    expect([phone.stored.size, phone.stored.has(alone)]).toEqual([21, true]);
  });
});

test("a table that another tab has deleted is gone, and one of a later version is not touched", async () => {
  const phone = browser();
  const tab = phone.openTab();
  const [id, later] = [await begin(tab), await begin(tab)];
  const { play, client } = await sitAt(tab, id);
  await phone.openTab().tables.discard(id);
  expect([(await play()).code, client.status]).toEqual(["not-found", "gone"]);
  phone.stored.get(later).head.format = 99;
  expect(await phone.openTab().tables.find(later)).toMatchObject({ reason: "outdated" });
});
