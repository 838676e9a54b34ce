import { describe, expect, test } from "vitest";
import { Bettor } from "./support.ts";

describe("Repeat", () => {
  test("bets no odds, on the line or behind a come bet that has just travelled", () => {
    const line = new Bettor().play({ pass: 5 }, "33", { "pass-odds": 25, field: 5 }, "33", { pass: 5 }, "22");
    expect(line.shortcut("repeat")).toEqual({ field: 5 });
    const come = new Bettor().play("22", { "dont-come": 10 }, "33", { "dont-come-odds-6": 60, "dont-come": 10 }, "45");
    expect(come.shortcut("repeat")).toEqual({ "dont-come": 10 });
  });

  test("makes the last come-out's bets on a come-out, and the last point's with a point on", () => {
    const felt = new Bettor().play({ pass: 10 }, "22", { "place-6": 12 }, "34");
    expect(felt.shortcut("repeat")).toEqual({ pass: 10 });
    expect(felt.play({ pass: 10 }, "23").shortcut("repeat")).toEqual({ "place-6": 12 });
  });

  test("makes no put bet of a come bet that had travelled", () => {
    expect(new Bettor().play("22", { come: 10 }, "33 34 22").shortcut("repeat")).toEqual({});
  });
});

test("with a rack of 100, the 100 chip on an up-front buy snaps to 80", () => {
  const felt = new Bettor({ chips: 100, commission: "up-front", chip: 100 });
  expect(felt.chipOn("buy-4")).toEqual({ "buy-4": 80 });
});

describe("at a table of 15 to 100", () => {
  const limited = (chip = 5) => new Bettor({ min: 15, max: 100, chip });

  test.each([
    ["pass", 15],
    ["field", 15],
    ["place-5", 15],
    ["place-6", 18],
    ["buy-4", 20],
    ["hard-6", 5],
  ])("a first chip of 5 on %s bets %i", (id, amount) => {
    expect(limited().chipOn(id)).toEqual({ [id]: amount });
  });

  test("a second chip adds only itself", () => {
    expect(limited().play({ pass: 15 }).chipOn("pass")).toEqual({ pass: 20 });
  });

  test("a chip stops at the maximum, which does not hold for odds", () => {
    const felt = limited(500).play({ pass: 100 }, "22");
    expect([felt.chipOn("place-6"), felt.chipOn("pass-odds")]).toEqual([{ "place-6": 96 }, { "pass-odds": 300 }]);
  });

  test("Inside places each number at the minimum", () => {
    expect(limited().play("23").shortcut("inside")).toEqual({ "place-6": 18, "place-8": 18, "place-9": 15 });
  });
});
