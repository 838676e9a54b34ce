import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { outcomeOf, purseOf, remarkOn, roundsToRise } from "../../../../core/extras/challenge/bout.ts";
import { RIVALS, settingsFor, WINNINGS } from "../../../../core/extras/challenge/rivals.ts";
import { nextRival, readRun, restarted, withBout } from "../../../../core/extras/challenge/run.ts";
import { challenge as en } from "../../../../core/extras/challenge/words/en.ts";
import { challenge as ja } from "../../../../core/extras/challenge/words/ja.ts";
import { leastStake, orderOf } from "../../../../core/games/chinchirorin/round.ts";
import { SET_NAMES } from "../../../../core/games/chinchirorin/sets.ts";
import { newTable } from "../../../../core/local/opening.ts";
import { beatsOf } from "../../../../core/table/beats.ts";
import { eventsOf } from "../../../../core/table/log.ts";
import stored from "../../../fixtures/alone/challenge.json" with { type: "json" };
import { boutAgainst, moveOn, playOut, STYLES } from "./bouts.ts";

const [pon, , gama, , fuku] = RIVALS;
const NEW = readRun(undefined);
const start = ({ set }) => ({
  rounds: 0,
  net: 0,
  first: set === "street" ? "p1" : "p2",
  stake: 0,
  hand: null,
  blanks: 0,
});
const from = (rival, position) => boutAgainst(rival, { ...start(rival), ...position });

/** What release 1.1.0 saved of a bout. */
function positionOf(table) {
  const { queue, hands, blanks } = table.play;
  const [first = "p1"] = orderOf({ ...table, play: { ...table.play, queue: null } });
  const stake = table.players.find(({ bets }) => bets.stake)?.bets.stake ?? 0;
  return {
    rounds: table.rounds,
    net: table.players[0].net,
    first,
    stake,
    hand: (queue && hands[first]) ?? null,
    blanks,
  };
}

/** A bout that has ended, at a table of its own. */
function ended(rival, rounds, net) {
  const { table } = from(rival, {});
  const players = table.players.map((player, seat) => ({
    ...player,
    net: seat ? -net : net,
    chips: rival.purse + (seat ? -net : net),
  }));
  return { ...table, id: `${rival.id} ${rounds} ${net}`, rounds, players };
}

const purses = ({ table }) => [purseOf(table, "p1"), purseOf(table, "p2")];

/** The rival banks, and their throw settles the player's stake outright. */
function settled(rival, position, stake, faces) {
  const bout = from(rival, position);
  bout.stake("p1", stake);
  bout.rolls(faces);
  return bout;
}

test("the five rivals teach the five rule sets, and each purse is all that the player then has", () => {
  expect(RIVALS.map(({ set }) => set).sort()).toEqual([...SET_NAMES].sort());
  expect([pon.set, fuku.set]).toEqual(["cee-lo", "kaiji"]);
  expect([...RIVALS.map(({ purse }) => purse), WINNINGS]).toEqual([100, 200, 400, 800, 1600, 3200]);
  // The page says that the minimum doubles, so its last step must be a doubling too.
  for (const { min, max } of RIVALS) expect(Math.log2(max / min) % 1).toBe(0);
});

test("the multiples in the rivals' examples are those that the rules pay, in both languages", () => {
  const examples = RIVALS.flatMap((rival) =>
    Object.entries(en.rivals[rival.id].examples).flatMap(([faces, meaning]) => {
      const [, verb, multiple = "1"] = /^(wins|loses)(?: ×(\d))?$/.exec(meaning) ?? [];
      return verb ? [{ rival, faces, multiple, sign: verb === "wins" ? 1 : -1 }] : [];
    }),
  );
  expect(examples.length).toBeGreaterThan(RIVALS.length);
  for (const { rival, faces, multiple, sign } of examples) {
    const bout = from(rival, { stake: rival.min, hand: "point-3" });
    bout.rolls(faces);
    expect(bout.player("p1").net).toBe(rival.min * Number(multiple) * sign);
    expect(/\d/.exec(ja.rivals[rival.id].examples[faces])?.[0] ?? "1").toBe(multiple);
  }
  const facesIn = ({ rivals }) => RIVALS.map(({ id }) => Object.keys(rivals[id].examples));
  expect(facesIn(ja)).toEqual(facesIn(en));
});

describe("a bout", () => {
  test("opens for a player who has the rival's name", () => {
    const { head } = newTable(settingsFor(pon), { names: ["pon"], computers: [{ name: "Pon", temper: pon.temper }] });
    expect(head.table.players.map(({ name }) => name)).toEqual(["pon", "Pon 2"]);
  });

  test("opens with the player's stake, and the bank then changes hands", () => {
    const bout = boutAgainst(pon);
    bout.stake("p1", 20);
    bout.rolls("123");
    expect(purses(bout)).toEqual([120, 80]);
    expect(bout.turn.banker).toBe("p1");
    expect(outcomeOf(bout.table)).toBeUndefined();
  });

  test.each([
    [0, 5, 8],
    [7, 5, 1],
    [8, 10, 8],
    [24, 40, undefined],
    [90, 40, undefined],
  ])("after %i rounds has a minimum of %i, which doubles in %s", (rounds, min, left) => {
    const { table } = from(pon, { rounds });
    expect([leastStake(table), roundsToRise(table)]).toEqual([min, left]);
  });

  test("ends when a purse is short of the minimum, even of one that has only just risen", () => {
    expect(outcomeOf(settled(pon, { net: 90 }, 5, "123").table)).toBeUndefined();
    expect(outcomeOf(settled(pon, { net: 90, rounds: 7 }, 5, "123").table)).toBe("won");
    expect(outcomeOf(settled(pon, { net: -90 }, 6, "456").table)).toBe("lost");
  });

  test("never shows a debt after a multiple", () => {
    expect(purses(settled(gama, {}, 160, "111"))).toEqual([0, 800]);
  });

  test.each([
    [{}, 5, "123", "loses"],
    [{}, 5, "456", "wins"],
    [{}, 30, "123", "losesBig"],
    [{}, 30, "456", "winsBig"],
    [{ net: 70 }, 5, "123", "cornered"],
    [{ rounds: 7 }, 5, "123", "rise"],
    [{}, 5, "223 553", "ties"],
    [{ net: 90 }, 10, "123", "beaten"],
    [{ net: -90 }, 10, "456", "triumphs"],
  ])("from %j, with %i staked and %s thrown, makes the rival say %s", (position, stake, faces, occasion) => {
    const bout = from(pon, position);
    const beats = [];
    for (const move of [() => bout.stake("p1", stake), ...faces.split(" ").map((each) => () => bout.rolls(each))]) {
      const before = bout.table;
      beats.push(...beatsOf(bout.game, before, move()));
    }
    expect(remarkOn(beats)).toEqual({ occasion, turn: 0 });
    expect(remarkOn([...beats, ...beats])).toEqual({ occasion, turn: 1 });
  });

  test.each(RIVALS)("against $id that release 1.1.0 saved after any entry goes on as it would have", (rival) => {
    const essence = ({ table, turn }) => [
      turn.point,
      turn.banker,
      table.rounds,
      orderOf(table),
      table.play.blanks,
      table.players.map(({ chips, bets }) => [chips, bets]),
    ];
    for (const [name, style] of Object.entries(STYLES)) {
      const bout = boutAgainst(rival);
      let resumed = boutAgainst(rival);
      for (const { action, events } of playOut(bout, style, name)) {
        // The same dice are entered at the table that was taken up.
        resumed.table = { ...resumed.table, dice: "entered", fair: null };
        if (action.type === "bet") resumed.act(action);
        for (const { dice } of eventsOf(events, "throw")) resumed.roll(dice);
        expect(essence(resumed)).toEqual(essence(bout));
        expect(eventsOf(events, "rebuy")).toEqual([]);
        if (outcomeOf(bout.table)) break;
        resumed = boutAgainst(rival, positionOf(bout.table));
        expect(essence(resumed)).toEqual(essence(bout));
      }
    }
  });
});

describe("a run", () => {
  const won = (rival, rounds) => ended(rival, rounds, rival.purse);

  test("moves on with a win and stays with a loss, and keeps the bests through a new run", () => {
    let run = withBout(NEW, ended(pon, 3, -100));
    expect([nextRival(run), run.lost]).toEqual([pon, 1]);
    for (const rival of RIVALS) run = withBout(run, won(rival, 20));
    expect([nextRival(run), run.best]).toEqual([undefined, 6]);

    run = restarted(run);
    for (const rival of RIVALS) run = withBout(run, won(rival, rival === pon ? 9 : 30));
    expect(run).toMatchObject({ best: 5, quickest: { pon: 9, kuro: 20 } });
  });

  test("counts a bout once, however often its table is read", () => {
    for (const table of [won(pon, 9), ended(pon, 3, -100)]) {
      const once = readRun(JSON.parse(JSON.stringify(withBout(NEW, table))));
      expect([once.beaten + once.lost, withBout(once, table)]).toEqual([1, once]);
    }
  });

  test("as it was first stored still opens, in the middle of a turn", () => {
    const run = readRun(stored);
    expect(run).toEqual(stored);
    const bout = boutAgainst(gama, run.bout);
    expect(bout.turn).toEqual({ stage: "players", thrower: "p1", banker: "p2", point: 4 });
    bout.rolls("124 124");
    expect(purses(bout)).toEqual([290, 510]);
  });

  test("keeps what is sound of a damaged value", () => {
    expect(boutAgainst(gama, { ...stored.bout, hand: "high-run" }).table).toEqual(boutAgainst(gama).table);
    expect(readRun({ ...stored, beaten: 9, quickest: "x" })).toEqual({ ...NEW, lost: 3, best: 9 });
    for (const value of [null, 7, "text", []]) expect(readRun(value)).toEqual(NEW);
  });

  test("with any one field of its bout damaged leaves a bout that can be played", () => {
    const values = fc.oneof(
      fc.jsonValue(),
      fc.integer({ min: -2000, max: 2000 }),
      fc.constantFrom("p1", "p2", 0, null),
    );
    const fields = fc.constantFrom(...Object.keys(stored.bout));
    const playable = fc.property(fc.nat(4), fields, values, (beaten, field, value) => {
      const rival = RIVALS[beaten];
      const { bout: position } = readRun({ beaten, bout: { ...stored.bout, stake: 25, [field]: value } });
      const bout = boutAgainst(rival, position);
      expect(outcomeOf(bout.table)).toBeUndefined();
      expect(moveOn(bout, leastStake, "any")).not.toBeNull();
    });
    return fc.assert(playable, { seed: 15, numRuns: 400 });
  });
});
