import assert from "node:assert/strict";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { audit } from "../../../core/fair/audit.ts";
import { leastStake } from "../../../core/games/chinchirorin/round.ts";
import { SET_NAMES } from "../../../core/games/chinchirorin/sets.ts";
import { isRefusal } from "../../../core/refusal.ts";
import { applyEntry } from "../../../core/table/apply.ts";
import { eventsOf } from "../../../core/table/log.ts";
import { atTable, isPerson, peoplePresent, playerOf, present } from "../../../core/table/table.ts";
import { evenings, idle, play, throwOf } from "../../support/evenings.ts";
import { resultsIn } from "../../support/harness.ts";

const RUNS = { seed: 1, numRuns: 60 };

const TABLES = [
  ["craps", evenings("craps")],
  ["casino craps", evenings("casino-craps", { crapless: false })],
  ["crapless craps", evenings("casino-craps", { crapless: true })],
  ...SET_NAMES.map((set) => [`chinchirorin under ${set}`, evenings("chinchirorin", { set })]),
];

const forAll = (evening, holds) =>
  fc.assert(
    fc.property(evening, (each) => void holds(each)),
    RUNS,
  );
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
const viaJson = (value) => JSON.parse(JSON.stringify(value));

/** The results that stand. An undo takes back the last entry with a throw. */
function standingResults(entries) {
  const throws = [];
  for (const entry of entries) {
    if (entry.action.type === "undo") throws.pop();
    if (eventsOf(entry.events, "throw").length > 0) throws.push(entry);
  }
  return throws.flatMap(resultsIn);
}

/** A bet and its commission, if that was paid up front: 5% of a buy's stake or of a lay's win. */
function lying({ rules }, [bet, stake]) {
  const [kind, number] = bet.split("-");
  if (rules.commission !== "up-front" || !["buy", "lay"].includes(kind)) return stake;
  const base = kind === "buy" ? stake : Math.floor((stake * (6 - Math.abs(number - 7))) / 6);
  return stake + Math.max(1, Math.floor(base / 20));
}

function checkBooks({ table, entries }) {
  const results = standingResults(entries);
  for (const { id, chips, bets, working, net, handed } of table.players) {
    assert.equal(sum(results.filter(({ player }) => player === id).map((result) => result.net)), net);
    assert.equal(chips + sum(Object.entries(bets).map((bet) => lying(table, bet))) - handed, net);
    assert(Number.isInteger(chips) && (chips >= 0 || table.game === "chinchirorin"), "a rack is overdrawn");
    for (const [bet, amount] of Object.entries(bets)) {
      assert(amount > 0, `${bet} is listed with nothing on it`);
      assert(bets[bet.replace("-odds", "")], `${bet} has outlived its flat bet`);
    }
    for (const bet of Object.keys(working)) assert(bets[bet], `a call has outlived ${bet}`);
  }
}

function checkSeatsAndClock(t) {
  const here = peoplePresent(t.table).map(({ id }) => id);
  assert(atTable(t.table).length <= 8);
  assert(here.length === 0 ? t.table.host === null : here.includes(t.table.host), "the host is not there");
  if (t.secondsLeft !== null) assert(here.length > 1, "the clock runs with nobody kept waiting");
  if (t.entries.at(-1).action.type === "time-out") assert((t.secondsLeft ?? 1) > 0, "a time-out would repeat");
}

function checkComputers({ table, entries, turn }) {
  const isComputer = (id) => playerOf(table, id)?.computer;
  const { action, events } = entries.at(-1);
  if (table.fair && eventsOf(events, "throw").some(({ thrower }) => isComputer(thrower))) {
    const isPersonGone = table.players.some((player) => isPerson(player) && player.status !== "seated");
    assert(eventsOf(events, "draw")[0].entropy || action.type === "time-out" || isPersonGone, "a throw has no entropy");
  }
  assert(!Object.keys(table.wait?.on ?? {}).some(isComputer), "a computer is waited for");
  const stakers = table.players.filter(({ bets }) => bets.stake);
  if (turn.stage === "betting" && stakers.length > 0 && !stakers.some(isPerson)) {
    assert(
      peoplePresent(table).some(({ id }) => id === turn.banker),
      "a round has no person in it",
    );
  }
}

/** The moves said to be open are those that are taken. */
function checkMoves(t) {
  const least = t.table.game === "chinchirorin" ? leastStake(t.table) : 1;
  for (const { id: by, bets, status } of t.table.players.filter(isPerson)) {
    const moves = {
      // In the casino, `bet` also carries calls and being ready, which cost nothing.
      bet: t.table.game === "casino-craps" ? { ready: true } : { bets: { stake: bets.stake ? 0 : least } },
      roll: throwOf(t, by, [0, 1, 2]),
      turn: {},
      rebuy: {},
    };
    const taken = Object.keys(moves).filter((type) => !isRefusal(t.judge({ type, by, ...moves[type] })));
    assert.deepEqual(t.movesOf(by), taken);
    const mayAsk = t.turn.stage === "banker" && t.turn.thrower === "house" && bets.stake && status !== "left";
    if (mayAsk) assert(taken.includes("roll"), "a player with a stake cannot ask for the house's throws");
  }
}

/** What one player can do with no help from the others. Street needs a second stake, so there a friend joins them. */
function nudge(t, by, attempt) {
  const { name } = t.player(by);
  const stake = t.table.game === "chinchirorin" ? leastStake(t.table) : 0;
  t.attempt({ type: "sit", name, by });
  t.attempt({ type: "rebuy", by });
  t.attempt({ type: "bet", by, bets: { stake } });
  t.attempt(throwOf(t, by, [attempt, Math.floor(attempt / 6), 3]));
  if (t.table.rules.set === "street" && present(t.table).length === 1) {
    t.sit(`Newcomer ${attempt}`);
    t.attempt({ type: "bet", by: t.table.players.at(-1).id, bets: { stake } });
    return;
  }
  idle(t, 120);
  for (const player of Object.keys(t.table.wait?.on ?? {}))
    if (player !== by) t.attempt({ type: "remove", by, player });
}

/** The stored log folds to the live table, and passes its audit, with the state stored between any two steps. */
function checkLog(t) {
  let table = t.empty;
  for (const entry of viaJson(t.entries)) {
    const folded = viaJson(applyEntry(t.game, table, entry));
    assert.deepEqual(audit(t.game, table, entry), folded);
    table = folded;
  }
  assert.deepEqual(table, t.table);
}

function checkAnyoneCanFinishARound(played) {
  for (const { id } of atTable(played.table).filter(isPerson).slice(-3)) {
    const t = played.fork();
    const { rounds } = t.table;
    for (let attempt = 0; attempt < 100 && t.table.rounds === rounds; attempt++) nudge(t, id, attempt);
    expect(t.table.rounds, `rounds finished by ${id}`).toBeGreaterThan(rounds);
  }
}

function checkDesertedTableRests(t) {
  // Each time-out sends someone away or excuses them, except the one that closes the bets and the house's.
  for (let count = 0; count < 18 && t.secondsLeft !== null; count++) t.timeOut();
  expect(t.secondsLeft).toBeNull();
}

const AFTER_EACH_ENTRY = [checkBooks, checkSeatsAndClock, checkComputers, checkMoves];
const AT_THE_END = [checkLog, checkAnyoneCanFinishARound, checkDesertedTableRests];

// Playing an evening is what takes the time, so each is played once for all the checks.
test.each(TABLES)("whatever is tried at %s, the books balance, the log verifies and play can go on", (_, evening) =>
  forAll(evening, (each) => {
    const t = play(each, (sitting) => {
      for (const check of AFTER_EACH_ENTRY) check(sitting);
    });
    for (const check of AT_THE_END) check(t);
  }),
);

test.each(SET_NAMES)("under %s, chips only change hands in a round that the house does not bank", async (set) => {
  let settled = 0;
  await forAll(evenings("chinchirorin", { set, bank: "rotating" }), (each) => {
    let banker = null;
    play(each, ({ turn, entries }) => {
      const wasHouse = banker === "house";
      ({ banker } = turn);
      if (wasHouse) return;
      const results = resultsIn(entries.at(-1));
      assert.equal(sum(results.map(({ net }) => net)), 0);
      settled += results.length;
    });
  });
  expect(settled).toBeGreaterThan(50);
});

test("the evenings reach the corners that these properties are about", async () => {
  const reached = new Set();
  for (const evening of [TABLES[1][1], evenings("chinchirorin")]) {
    await forAll(evening, (each) => {
      for (const { type, bet, outcome } of play(each).entries.flatMap(({ events }) => events)) {
        reached.add(type === "result" ? `${bet.replace(/-\d+/, "")} ${outcome}` : type);
      }
    });
  }
  const odds = ["pass-odds win", "dont-pass-odds lose", "come-odds win", "come-odds push", "dont-come-odds win"];
  const others = [
    "travel",
    "working",
    "undone",
    "away",
    "back",
    "returned",
    "rebuy",
    "rotation",
    "bank lose",
    "excused",
    "caller",
  ];
  expect([...reached]).toEqual(expect.arrayContaining([...odds, ...others]));
});
