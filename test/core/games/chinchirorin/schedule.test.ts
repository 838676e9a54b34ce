import { describe, expect, test } from "vitest";
import { stakeToLead } from "../../../../core/games/chinchirorin/index.ts";
import { limitsOf, undecided } from "../../../../core/games/chinchirorin/round.ts";
import { isLastRound, placed } from "../../../../core/table/standings.ts";
import { en } from "../../../../core/words/en/index.ts";
import { stakesNote } from "../../../../core/words/narration/bowl.ts";
import { lastRoundCall } from "../../../../core/words/narration/last-round.ts";
import { times } from "../../../bench/figures.ts";
import { bowl, craps } from "../../../support/harness.ts";
import { playRound, risingMatch, seededThrows } from "../../../support/matches.ts";

/** Everyone throws a point of 3, so no chips move. */
const push = (t) => playRound(t, () => [2, 2, 3]);
const pushes = (t, rounds) => times(rounds).forEach(() => void push(t));

/** Plays to the podium. Gives each round as its banker's seat and its minimum, with "!" if it was announced as the last. */
function playOut(t) {
  const rounds = [];
  do {
    rounds.push(`${t.turn.banker.slice(1)}:${limitsOf(t.table).min}${isLastRound(t.game, t.table) ? "!" : ""}`);
    push(t);
  } while (!t.table.podium && rounds.length < 40);
  return rounds.join(" ");
}

describe("rising stakes", () => {
  test.each([
    [1, 18, [6, 12]],
    [2, 18, [6, 12]],
    [3, 18, [6, 12]],
    [4, 16, [8, 12]],
    [5, 15, [5, 10]],
    [6, 18, [6, 12]],
    [7, 14, [7]],
    [8, 16, [8]],
  ])("%i players play %i rounds, and the stakes double after %j", (players, last, rises) => {
    expect(risingMatch({ players }).table.play.schedule).toEqual({ start: 0, last, rises });
  });

  test("five bank once at each level, and playing on starts a match like it", () => {
    const t = risingMatch({ players: 5 });
    const match = "1:25 2:25 3:25 4:25 5:25 1:50 2:50 3:50 4:50 5:50 1:100 2:100 3:100 4:100 5:100!";
    expect([playOut(t), playOut(t)]).toEqual([match, match]);
  });

  test("double the maximum too", () => {
    const t = risingMatch({ players: 5 });
    expect(stakesNote(en.bowl, t.table)).toBe("Stakes are 25 to 100, and double after round 5.");
    pushes(t, 5);
    expect(stakesNote(en.bowl, t.table)).toBe("The stakes have doubled: 50 to 200!");
    expect(() => t.stake("p2", 49)).toThrow("belowMinimum");
    expect(() => t.stake("p2", 201)).toThrow("aboveMaximum");
    t.stake("p2", 200);
  });

  test("a late arrival banks in the lap that they join, and in each after it", () => {
    const t = risingMatch({ players: 4 });
    pushes(t, 6);
    t.sit("Ed");
    expect(playOut(t)).toBe("3:25 4:25 5:25 1:50 2:50 3:50 4:50 5:50!");
  });

  test("a host who tried two rounds alone still gets a match fitted to their friends", () => {
    const t = risingMatch({ players: 1 });
    pushes(t, 2);
    for (const name of ["Bo", "Cy", "Di", "Ed"]) t.sit(name);
    expect(t.table.play.schedule).toEqual({ start: 0, last: 17, rises: [7, 12] });
  });

  test("a last round that was announced stays the last, whoever comes or goes", () => {
    const t = risingMatch({ players: 5 });
    pushes(t, 14);
    t.sit("Flo");
    t.leave("p1");
    expect(playOut(t)).toBe("5:100!");
  });

  test("undoing the throw that ended a lap or the match puts the limits back", () => {
    const t = risingMatch({ players: 5 });
    for (const [rounds, min] of [
      [5, 25],
      [10, 100],
    ]) {
      pushes(t, rounds);
      t.move("p1", "undo");
      expect([limitsOf(t.table).min, t.table.podium]).toEqual([min, false]);
      t.rolls("223");
    }
  });

  test("are off unless asked for, and unknown before edition 4", () => {
    expect(bowl({ bank: "rotating", length: 18 }).table.play.schedule).toBeUndefined();
    expect(() => risingMatch({ edition: 3 })).toThrow("laterRule");
    expect(() => bowl({ stakes: "high" })).toThrow("badRule");
  });
});

describe("the last round", () => {
  /** Whether this player leads alone after winning this stake while everyone else ties. */
  function leadsAfter(sitting, id, stake) {
    const t = sitting.fork();
    for (const player of undecided(t.table)) t.stake(player.id, player.id === id ? stake : 0);
    t.rolls("223 224");
    return `${placed(t.game, t.table).flatMap(({ player, place }) => (place === 1 ? player.id : []))}` === id;
  }

  test("the stake that could take the lead takes it when it wins, and no smaller one does", () => {
    const counts = { offered: 0, outOfReach: 0 };
    for (const match of times(25)) {
      const t = risingMatch({ players: 4, length: 8 });
      const nextThrow = seededThrows("lead", match);
      while (!isLastRound(t.game, t.table)) playRound(t, nextThrow);
      const { min, max } = limitsOf(t.table);
      for (const player of undecided(t.table).filter(({ net }) => net < Math.max(...t.each("net")))) {
        const stake = stakeToLead(t.table, player);
        const tooLittle = stake ? stake - 1 : Math.min(max, player.chips);
        const outcomes = [
          !stake || leadsAfter(t, player.id, stake),
          tooLittle >= min && leadsAfter(t, player.id, tooLittle),
        ];
        expect(outcomes).toEqual([true, false]);
        counts[stake ? "offered" : "outOfReach"]++;
      }
    }
    expect(Math.min(counts.offered, counts.outOfReach)).toBeGreaterThan(10);
  });

  test("tells each player how far they are from the lead, in any game", () => {
    const t = craps({ players: 3, length: 3 });
    t.rolls("34 11");
    const told = ["p1", "p2", "p3", null].map((id) => lastRoundCall(en, t.game, t.table, id, id));
    expect(isLastRound(t.game, t.table)).toBe(true);
    expect(told).toEqual([
      "Last round! You lead by 1.",
      "Last round! You are 2 behind Ann.",
      "Last round! You are 1 behind Ann.",
      "Last round! Ann leads by 1.",
    ]);
  });

  test.each([
    [2, "Ann"],
    [4, "3 others"],
  ])("says with whom the lead is shared, when %i are level", (players, others) => {
    const t = craps({ players, length: 1 });
    expect(lastRoundCall(en, t.game, t.table, "p2", "p2")).toBe(`Last round! You share the lead with ${others}.`);
  });
});
