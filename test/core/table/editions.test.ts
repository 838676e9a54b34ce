import { describe, expect, test } from "vitest";
import { layoutOf } from "../../../core/games/casino-craps/layout.ts";
import { stillBetting } from "../../../core/games/casino-craps/time-to-bet.ts";
import { GAMES } from "../../../core/games/index.ts";
import { Keeper } from "../../../core/keeper/keeper.ts";
import { MemoryStore } from "../../../core/keeper/store.ts";
import { viewOf } from "../../../core/protocol/messages.ts";
import { editionOf, knowsEdition } from "../../../core/table/editions.ts";
import { readName } from "../../../core/table/name.ts";
import { settingsOf } from "../../../core/table/settings.ts";
import { bowl, casino, craps, ID } from "../../support/harness.ts";

const dice = "fair";
const BETS_RELEASED = 115;

test("a table keeps the numbers of its edition, and a new one has those that the releases refuse", () => {
  const [first, second, latest] = [{ edition: 1 }, { edition: 2 }, {}]
    .map((settings) => craps(settings))
    .map(({ game, table }) => viewOf(game, table));
  expect([editionOf(first), first.protocol]).toEqual([1, 1]);
  expect([second.protocol, second.edition]).toEqual([2, 2]);
  expect([latest.protocol, latest.edition]).toEqual([4, 4]);
  expect(settingsOf(first)).toStrictEqual({ game: "craps", dice: "entered", rules: {}, chips: 1000, clock: 0 });
  expect([first, latest, { edition: 5 }].map(knowsEdition)).toEqual([true, true, false]);
});

describe("what release 1.1.0 did not know is kept from its tables:", () => {
  test.each([
    [casino, { odds: 3 }],
    [casino, { odds: 20 }],
    [casino, { timeToBet: 15 }],
    [bowl, { triples: 2 }],
    [bowl, { ties: "banker" }],
  ])("the house rule %$", (open, rules) => {
    expect(open(rules).table.rules).toMatchObject(rules);
    expect(() => open({ ...rules, edition: 2 })).toThrow("needs a table of edition 3");
  });

  test("any default for a later rule", () => {
    expect(Object.keys(casino({ edition: 2 }).table.rules).join()).toBe("odds,field,bar,commission,bonus,crapless");
    expect(bowl({ edition: 2 }).table.rules).toEqual({ set: "cee-lo", bank: "house", ante: 10 });
  });

  test("any bet beyond its own", () => {
    const ids = [false, true].flatMap((crapless) => [...layoutOf(casino({ crapless, edition: 2 }).table.rules).keys()]);
    expect(new Set(ids).size).toBe(BETS_RELEASED);
  });
});

describe("after a throw that settles a friend's last bet", () => {
  function pointMade(options) {
    const t = casino({ dice, players: 3, ...options });
    t.bet("p2", { pass: 10 });
    t.rolls("22");
    t.wait(8);
    t.rolls("22");
    return t;
  }

  test("the shooter holds the dice for 8 s, and for that throw only", () => {
    const t = pointMade();
    t.wait(7.9);
    expect(() => t.rolls("34")).toThrow("timeToBet");
    expect(() => t.move("p1", "turn")).toThrow("timeToBet");
    t.wait(0.1);
    t.rolls("34 34");
  });

  test("the friend is still betting, clock or no clock, until they are ready", () => {
    const t = pointMade({ clock: 0 });
    expect(stillBetting(t.table)).toMatchObject([{ id: "p2" }]);
    expect(t.movesOf("p1")).toContain("roll");
    t.move("p2", "bet", { ready: true });
    expect(stillBetting(t.table)).toEqual([]);
  });

  test("edition 1 lets the shooter throw at once", () => {
    expect(pointMade({ edition: 1 }).movesOf("p1")).toContain("roll");
  });
});

const LOOK_ALIKES = ["Ｊｏ", "Jo\u2800", "Jo \u200b", "\u200b Jo", "J\ufffco", "𝐉𝐨"];

test.each(LOOK_ALIKES)("beside Jo the name %j is taken, except in edition 1", (name) => {
  const [old, latest] = [craps({ players: 0, edition: 1 }), craps({ players: 0 })];
  for (const t of [old, latest]) t.sit("Jo");
  expect(() => latest.sit(name)).toThrow("name-taken");
  expect(old.sit(name)).not.toBeNull();
});

test("names that only edition 1 allows are told apart at its rematch", () => {
  expect(readName("\ufffc", { edition: 1 })).toBe("\ufffc");
  const names = ["Jo", "Ｊｏ", "\ufffc", "x".repeat(24), "ｘ".repeat(24)];
  const guests = names.map((name) => ({ name, tokenHash: name }));
  const { table } = Keeper.open(
    GAMES.craps,
    new MemoryStore(),
    { id: ID, settings: settingsOf(craps().table), guests },
    0,
  );
  expect(table.players.map(({ name }) => name)).toEqual(["Jo", "Ｊｏ 2", "\ufffc 2", names[3], `${"ｘ".repeat(21)} 2`]);
});
