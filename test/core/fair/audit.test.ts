import { expect, test } from "vitest";
import { audit } from "../../../core/fair/audit.ts";
import { eventsOf } from "../../../core/table/log.ts";
import { bowl, casino } from "../../support/harness.ts";
import { chainsFrom } from "../../support/reference-dice.ts";

/** The first bad entry's number and fault, or null. */
function verdictOn({ game, empty }, entries) {
  let table = empty;
  for (const entry of entries) {
    const next = audit(game, table, entry);
    if (typeof next === "string") return `${table.seq + 1} ${next}`;
    table = next;
  }
  return null;
}

/** Entry 4 is a bet, 5 a throw that wins it, 6 a throw that sets a point, and 7 a time-out. */
function played(dice = "fair") {
  const t = casino({ dice, players: 2 });
  t.bet("p1", { pass: 10 });
  t.rolls("34 22");
  if (dice === "fair") t.timeOut();
  return t;
}

const first = (entry, type) => eventsOf(entry.events, type)[0];
const change = (type, fields) => (entry) => Object.assign(first(entry, type), fields);
const drop = (type) => (entry) => entry.events.splice(entry.events.indexOf(first(entry, type)), 1);

test("an honest log passes, whatever the order of its keys", () => {
  const t = played();
  const backwards = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  expect(verdictOn(t, JSON.parse(JSON.stringify(t.entries), backwards))).toBeNull();
});

test.each([
  ["a face", 5, change("throw", { dice: [4, 3] }), "5 dice"],
  ["the entropy", 5, change("draw", { entropy: "other" }), "5 dice"],
  ["the entropy, to none", 5, change("draw", { entropy: null }), "5 dice"],
  ["a link", 5, change("draw", { link: "0".repeat(64) }), "5 link"],
  ["a link, to the one after it", 5, change("draw", { link: chainsFrom("example").link(1) }), "5 link"],
  ["a link, to the one before it", 6, change("draw", { link: chainsFrom("example").link(0) }), "6 link"],
  ["a link, to upper case", 5, change("draw", { link: chainsFrom("example").link(0).toUpperCase() }), "5 link"],
  ["a draw, by dropping it", 5, drop("draw"), "5 link"],
  ["a commitment", 1, change("sealed", { commitment: "0".repeat(64) }), "5 link"],
  ["a commitment, by dropping it", 1, drop("sealed"), "1 link"],
  ["the thrower", 5, change("throw", { thrower: "p2" }), "5 turn"],
  ["who asked for a throw", 5, (entry) => Object.assign(entry.action, { by: "p2" }), "5 turn"],
  ["a time-out, to come early", 7, (entry) => entry.time--, "7 turn"],
  ["a net", 5, change("result", { net: 20 }), "5 payout"],
  ["what went to the rack", 5, change("result", { paid: 30 }), "5 payout"],
  ["a result, by dropping it", 5, drop("result"), "5 payout"],
  ["a result, by repeating it", 5, (entry) => entry.events.push(first(entry, "result")), "5 payout"],
  ["a bet's cost", 4, change("bet", { cost: 0 }), "4 events"],
  ["a player's starting chips", 2, change("joined", { chips: 2000 }), "2 events"],
  ["the point", 6, change("point", { point: 6 }), "6 events"],
  ["an entry's time, to go back", 5, (entry) => entry.time--, "5 order"],
  ["an entry's number", 5, (entry) => entry.seq++, "5 order"],
  ["an entry's shape", 5, (entry) => Object.assign(entry, { events: null }), "5 events"],
  ["an action, to none", 5, (entry) => Object.assign(entry, { action: undefined }), "5 events"],
])("altering %s is caught", (_, seq, alter, verdict) => {
  const t = played();
  const entries = structuredClone(t.entries);
  alter(entries[seq - 1]);
  expect(verdictOn(t, entries)).toBe(verdict);
});

test("a throw that is left out is caught, even with the later entries renumbered", () => {
  const t = played();
  const entries = t.entries.toSpliced(4, 1);
  const renumbered = entries.map((entry, index) => ({ ...entry, seq: index + 1 }));
  expect([verdictOn(t, entries), verdictOn(t, renumbered)]).toEqual(["5 order", "5 link"]);
});

test("a table that steers its own throws, by slipping entropy into a time-out, is caught", () => {
  const t = bowl({ dice: "fair", players: 2, underWay: true });
  t.stake("p1", 10);
  t.stake("p2", 10);
  t.wait(30);
  t.act({ type: "time-out" }, "picked by the house");
  expect(verdictOn(t, t.entries)).toBe(`${t.table.seq} dice`);
});

test("entered dice have their payouts checked too", () => {
  const t = played("entered");
  expect(verdictOn(t, t.entries)).toBeNull();
  change("result", { net: 20 })(t.entries[4]);
  expect(verdictOn(t, t.entries)).toBe("5 payout");
});

// Entry 3 holds draw 0. The opening entry seals chain 1, and draw 256 seals chain 2.
test.each([
  [1, "259 link"],
  [259, "515 link"],
])("a later chain is held to the commitment in entry %i", (seq, verdict) => {
  const t = casino({ dice: "fair" });
  for (let draw = 0; draw < 520; draw++) t.move("p1", "roll");
  expect(verdictOn(t, t.entries)).toBeNull();
  eventsOf(t.entries[seq - 1].events, "sealed").at(-1).commitment = "0".repeat(64);
  expect(verdictOn(t, t.entries)).toBe(verdict);
});
