import assert from "node:assert/strict";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { audit } from "../../../core/fair/audit.ts";
import { GAMES } from "../../../core/games/index.ts";
import { Keeper } from "../../../core/keeper/keeper.ts";
import { MemoryStore } from "../../../core/keeper/store.ts";
import { isRefusal } from "../../../core/refusal.ts";
import { afterMatch, newLedger } from "../../../core/room/ledger.ts";
import { emptyTable } from "../../../core/table/apply.ts";
import { isOverdue } from "../../../core/table/clock.ts";
import { settingsAfter, settingsFrom, settingsOf } from "../../../core/table/settings.ts";
import { atTable, GAME_IDS, playerOf } from "../../../core/table/table.ts";
import { bowl, craps, ID, NAMES } from "../../support/harness.ts";

describe("a room's owner", () => {
  const ROOM = { id: ID, name: "Fridays", locked: false };

  function owned(players, options) {
    const t = craps({ players: 0, ...options });
    t.table = { ...t.table, room: { ...ROOM, owner: null } };
    t.act({ type: "sit", name: NAMES[0], as: "owner" });
    for (const name of NAMES.slice(1, players)) t.sit(name);
    return t;
  }

  test("hands the host's job on while away, keeps their seat meanwhile, and gets the job back", () => {
    const t = owned(8, { dice: "fair" });
    t.rolls("22");
    t.timeOut();
    expect(t.table.host).toBe("p2");
    expect(() => t.remove("p2", "p1")).toThrow("forbidden/ownerStays");
    expect(() => t.sit("Ivy")).toThrow("table-full");
    t.comeBack("p1");
    expect(t.table.host).toBe("p1");
  });

  test("who keeps a table with no clock waiting is passed over, and not removed", () => {
    const t = owned(2);
    t.wait(120);
    t.remove("p2", "p1");
    expect([t.each("status"), t.turn.thrower]).toEqual([["away", "seated"], "p2"]);
  });

  test("can sit down at a table that is full, locked and out of entries, and move the room on", () => {
    const t = owned(8);
    t.leave("p1");
    t.sit("Ivy");
    t.act({ type: "room", locked: true });
    t.table = { ...t.table, seq: 100_000 };
    t.comeBack("p1");
    expect([t.table.host, t.player("p9").status]).toEqual(["p1", "left"]);
    expect(t.move("p1", "rematch", { table: "next" })).not.toBeNull();
  });
});

test.each([
  [{}, {}],
  [
    { chips: 50, length: null },
    { chips: 50, length: undefined },
  ],
  [{ rules: { set: "kaiji" } }, { rules: { set: "kaiji", bank: "house", ante: 10 } }],
  [{ game: "craps" }, { game: "craps", rules: {} }],
  [{ dice: "fair" }, { dice: "fair", clock: 30 }],
])("a rematch that asks for %j changes %j", (asked, changed) => {
  const last = settingsOf(bowl({ bank: "rotating", max: 40, length: 9, edition: 1 }).table);
  expect(settingsAfter(GAMES, last, asked)).toEqual({ ...last, ...changed, edition: 4 });
});

/** A room as the server keeps it, with twelve tokens that each have a name. Token 0 sits first. */
class Evening {
  now = 0;
  members = new Set();
  banned = new Set();
  matches = 0;

  constructor(asked) {
    const room = { id: ID, name: "Fridays", locked: false };
    this.open({ id: ID, settings: settingsFrom(GAMES[asked.game], asked), guests: [], room });
    this.ledger = newLedger(ID, ID);
    this.sit(0);
  }

  open(opening) {
    this.store = new MemoryStore(GAMES[opening.settings.game]);
    this.keeper = Keeper.open(GAMES[opening.settings.game], this.store, opening, this.now);
  }

  get table() {
    return this.keeper.table;
  }

  idOf = (token) => this.keeper.playerWith(`${token}`)?.id;

  sit(token, name = `Player ${token}`) {
    const outcome = this.keeper.sit(name, `${token}`, this.now);
    const mayEnter = !this.banned.has(token) && (this.members.has(token) || !this.table.room.locked);
    assert.equal(outcome?.code !== "forbidden", mayEnter, `token ${token} at the door`);
    if (!isRefusal(outcome)) this.members.add(token);
    return outcome;
  }

  move(token, move) {
    const player = this.keeper.authorise(`${token}`);
    if (this.banned.has(token)) assert.equal(player.reason, "banned");
    return isRefusal(player) ? player : this.keeper.commit({ ...move, by: player.id }, this.now);
  }

  play(token, pick) {
    this.move(token, { type: "rebuy" });
    this.move(token, { type: "bet", bets: { stake: 10 } });
    const dice = [1, 6, 36].slice(0, this.keeper.game.diceCount).map((each) => (Math.floor(pick / each) % 6) + 1);
    this.move(token, { type: "roll", ...(!this.table.fair && { dice }) });
  }

  wait(seconds) {
    this.now += seconds * 1000;
    if (isOverdue(this.table, this.now)) this.keeper.commit({ type: "time-out" }, this.now);
  }

  rematch(token, change) {
    const next = this.keeper.planRematch(this.idOf(token), settingsAfter(GAMES, this.table, change), this.now);
    if (isRefusal(next) || isRefusal(this.move(token, { type: "rematch", table: next.id }))) return;
    this.checkRecord();
    this.ledger = afterMatch(this.ledger, this.keeper.game, this.table, next.id);
    if (this.store.entries(0, Infinity).some((json) => json.includes('"type":"result"'))) this.matches++;
    this.open(next);
  }

  checkRecord() {
    const { game } = this.keeper;
    const entries = this.store.entries(0, Infinity).map((json) => JSON.parse(json));
    const empty = emptyTable(game, this.table.id, settingsOf(this.table));
    assert.deepEqual(
      entries.reduce((table, entry) => audit(game, table, entry), empty),
      this.table,
    );
  }
}

const STEPS = {
  sit: (e, token) => e.sit(token),
  crowd: (e) => [1, 2, 3, 4, 5, 6, 7, 8, 9].map((token) => e.sit(token)),
  squat: (e, token) => token > 0 && e.sit(token, "Player 0"),
  play: (e, _, pick) => [...e.members].map((token) => e.play(token, pick)),
  leave: (e, token, pick) => e.move(pick % 2 ? token : 0, { type: "remove", player: e.idOf(pick % 2 ? token : 0) }),
  oust: (e, token) => token > 0 && e.move(token, { type: "remove", player: e.idOf(0) }),
  ban(e, token, pick) {
    const by = pick % 3 === 0 ? pick % 12 : 0;
    if (isRefusal(e.move(by, { type: "remove", player: e.idOf(token), ban: true }))) return;
    assert(by === 0 && token !== 0, "a ban by someone else, or of the owner");
    e.banned.add(token);
  },
  lock: (e, _, pick) => e.keeper.commit({ type: "room", locked: pick % 2 === 0 }, e.now),
  computer: (e, token) => e.move(token % 2, { type: "computer", temper: "bold" }),
  podium: (e, token) => e.move(token, { type: "podium" }),
  rematch: (e, token, pick) => e.rematch(token % 3, { game: GAME_IDS[pick % 5] }),
  wait: (e, _, pick) => e.wait([9, 40, 200][pick % 3]),
};

test("whatever is tried in a room, its owner can sit down and take charge, and anyone seated can play", async () => {
  const settings = fc.record({
    game: fc.constantFrom(...GAME_IDS),
    dice: fc.constantFrom("fair", "entered"),
    clock: fc.constantFrom(30, 0),
  });
  const step = fc.noBias(fc.tuple(fc.constantFrom(...Object.keys(STEPS)), fc.nat(11), fc.nat(215)));
  const reached = { matches: 0, bans: 0, absences: 0 };
  const property = fc.property(settings, fc.array(step, { maxLength: 60, size: "max" }), (asked, steps) => {
    const e = new Evening(asked);
    const ownerIsIn = () => atTable(e.table).some(({ id }) => id === e.idOf(0));
    for (const [kind, token, pick] of steps) {
      const wasIn = ownerIsIn();
      STEPS[kind](e, token, pick);
      assert(ownerIsIn() || !wasIn || kind === "leave", `the owner lost their seat to "${kind}"`);
      assert(atTable(e.table).length <= 8);
      assert.equal(e.table.room.owner, e.idOf(0) ?? null);
      assert.equal(isRefusal(e.keeper.refuseOtherThanOwner(`${token}`)), token > 0);
    }
    assert.equal(e.ledger.matches.length, e.matches);
    reached.matches += e.matches;
    reached.bans += e.banned.size;
    reached.absences += ownerIsIn() ? 0 : 1;

    assert(!isRefusal(e.sit(0)), "the owner is shut out");
    assert.equal(e.table.host, e.idOf(0));

    // Everyone else now idles, the owner included.
    const token = [...e.members].findLast((each) => playerOf(e.table, e.idOf(each))?.status === "seated");
    const { rounds } = e.table;
    for (let attempt = 0; attempt < 200 && e.table.rounds === rounds; attempt++) {
      e.sit(token);
      e.play(token, attempt * 7);
      e.wait(200);
      const others = Object.keys(e.table.wait?.on ?? {}).filter((id) => id !== e.idOf(token));
      for (const player of others) e.move(token, { type: "remove", player });
    }
    assert(e.table.rounds > rounds, "the table is stuck");
    e.checkRecord();
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
  expect(Math.min(...Object.values(reached))).toBeGreaterThan(10);
});
