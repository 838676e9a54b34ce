import { expect, test } from "vitest";
import { endOf, followBeat, outstanding, startFollowing } from "../../../../core/extras/lab/strategy/follow.ts";
import { beatsIn } from "../../../support/beats.ts";
import { casino } from "../../../support/harness.ts";
import { strategyOf } from "./support.ts";

/** A table with a minimum of 10, at which p1 follows a strategy. */
function following(rules, settings = {}) {
  const sitting = casino({ min: 10, ...settings });
  const start = startFollowing(strategyOf(rules), sitting.table, sitting.player("p1"), 10);
  const from = beatsIn(sitting).length;
  const now = () => beatsIn(sitting).slice(from).reduce(followBeat, start);
  const proposal = () => outstanding(now().advice, sitting.player("p1"));
  function play(throws) {
    for (const faces of throws.split(" ")) {
      if (proposal()) sitting.move("p1", "bet", proposal());
      sitting.rolls(faces);
    }
  }
  return {
    sitting,
    play,
    proposed: () => proposal()?.bets,
    end: () => endOf(now(), sitting.player("p1"))?.end ?? null,
  };
}

test("a ladder climbs with the table's throws, and comes down when one is undone", () => {
  const { sitting, play, proposed } = following("field-martingale");
  play("34 33");
  expect(proposed()).toEqual({ field: 40 });
  sitting.move("p1", "undo");
  expect(proposed()).toBeUndefined();
  play("25");
  expect(proposed()).toEqual({ field: 40 });
});

test("what the player has already bet is not proposed again", () => {
  const { sitting, play, proposed } = following("iron-cross");
  play("22");
  sitting.bet("p1", { "place-5": 10, "place-6": 30, "hard-4": 1 });
  expect(proposed()).toEqual({ "place-6": 12, "place-8": 12, field: 10 });
});

test("a rule counts once a throw, however many bets are made before it", () => {
  const { sitting, play, proposed } = following([
    { do: "add", counter: "throws", value: 1 },
    { when: [{ test: "counter", counter: "throws", is: "=", value: 2 }], do: "bet", on: ["field"], amount: 1 },
  ]);
  sitting.bet("p1", { pass: 10 });
  expect(proposed()).toBeUndefined();
  play("22");
  expect(proposed()).toEqual({ field: 10 });
});

test("a strategy that is short of chips goes on after a rebuy", () => {
  const { sitting, play, proposed, end } = following("pass", { chips: 20 });
  play("11 11");
  expect(end()).toBe("short");
  sitting.move("p1", "rebuy");
  expect([end(), proposed()]).toEqual([null, { pass: 10 }]);
});

test("one that has stopped ends when its last bet is settled", () => {
  const { play, end } = following([
    { when: [{ test: "point-on" }], do: "stop" },
    { do: "bet", on: ["pass"], amount: 1 },
  ]);
  play("22 33");
  expect(end()).toBeNull();
  play("22");
  expect(end()).toBe("stopped");
});

test("one whose bets this table never takes ends at once", () => {
  expect(following("dont-pass", { crapless: true }).end()).toBe("refused");
  expect(following([{ do: "bet", on: ["pass"], amount: 0.5 }]).end()).toBe("refused");
});

test("one that is waiting for a point has not ended", () => {
  expect(following("place-6-8").end()).toBeNull();
});

test("rules see the bets that the player makes by hand, and their results", () => {
  const { sitting, play, proposed } = following([
    { when: [{ test: "won", on: ["hard-4"] }], do: "bet", on: ["field"], amount: { win: 1 }, follows: ["hard-4"] },
  ]);
  sitting.bet("p1", { pass: 10 });
  play("33");
  sitting.bet("p1", { "hard-4": 2 });
  play("22");
  expect(proposed()).toEqual({ field: 14 });
});
