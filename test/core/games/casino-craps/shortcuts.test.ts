import { describe, expect, test } from "vitest";
import { Bettor } from "./support.ts";

const tap = (bettor, shortcut) => bettor.act({ kind: "shortcut", shortcut });

describe("Repeat", () => {
  test.each([
    ["dont-come", "dont-come-odds"],
    ["come", "come-odds"],
  ])("puts no odds behind a %s bet that had none", (flat, odds) => {
    const bettor = new Bettor().play("22", { [flat]: 10 }, "33", { [`${odds}-6`]: 30, [flat]: 10 }, "45");
    tap(bettor.play({ field: 10 }, "12"), "repeat");
    expect(bettor.me.bets).toEqual({ [`${flat}-6`]: 10, [`${odds}-6`]: 30, [`${flat}-9`]: 10, field: 10 });
  });

  test.each(["before", "after"])("keeps off a cleared bet that was called off %s the last throw", (when) => {
    const bettor = new Bettor().play("22", { "place-6": 12, "place-8": 12 });
    if (when === "after") bettor.play("12");
    bettor.send({ working: { "place-6": false } });
    if (when === "before") bettor.play("12");
    tap(bettor, "clear");
    expect(bettor.me.bets).toEqual({});
    tap(bettor, "repeat");
    expect([bettor.me.bets, bettor.me.working]).toEqual([{ "place-6": 12, "place-8": 12 }, { "place-6": false }]);
  });
});
