import { expect, test } from "vitest";
import { beatsOf, roundNumberOf, standingThrows } from "../../../core/table/beats.ts";
import { coursesOf } from "../../../core/table/courses.ts";
import { bowl as bowlWords } from "../../../core/words/en/bowl.ts";
import { sheets } from "../../../core/words/en/sheets.ts";
import { storyOf } from "../../../core/words/narration/story.ts";
import { bowl, casino, craps } from "../../support/harness.ts";

/** The story, with each moment as its title, its text and the rounds of its replay. */
function told({ game, table, empty, entries }, reader = null) {
  const beats = [];
  for (const entry of entries) beats.push(...beatsOf(game, beats.at(-1)?.after ?? empty, entry));
  const throws = standingThrows(beats);
  const story = storyOf({ sheets, bowl: bowlWords }, table, coursesOf(game, table, throws), throws, reader);
  const moments = story.moments.map((each) => [each.title, each.text, ...new Set(each.throws.map(roundNumberOf))]);
  return { ...story, lead: story.lead.join(" "), moments };
}

/** The house throws a point of 3, and then each player who staked throws these faces. */
function round(t, stakes, faces) {
  for (const [seat, stake] of stakes.entries()) t.stake(`p${seat + 1}`, stake);
  t.rolls(`223 ${faces}`);
}

function comeback() {
  const t = bowl({ players: 2 });
  round(t, [200, 50], "112 225");
  round(t, [300, 50], "456 112");
  return t;
}

test("a match is told by its lead and three moments, and the loser hears how near they came", () => {
  expect(told(comeback(), "p2")).toEqual({
    lead: "The lead changed hands once. Ann took it for good in round 2.",
    chase: "You finished 100 behind Ann. You last led in round 2.",
    moments: [
      ["Comeback", "Ann climbed from −200 to +100.", 2],
      ["Best hand", "Ann threw 4-5-6.", 2],
      ["Biggest win", "Ann won 300 in one round.", 2],
    ],
  });
  expect(told(comeback(), "p1")).toMatchObject({ chase: "", lead: expect.stringContaining("You took it") });
});

test("the story uses the name that a player now has", () => {
  const t = comeback();
  t.move("p1", "rename", { name: "Zoe" });
  expect(JSON.stringify(told(t))).not.toContain("Ann");
  expect(told(t).moments[1]).toEqual(["Best hand", "Zoe threw 4-5-6.", 2]);
});

test("a throw that was undone is no part of the story", () => {
  const t = bowl({ players: 2 });
  round(t, [10, 20], "456");
  t.move("p1", "undo");
  t.rolls("112 225");
  expect(told(t, "p1")).toEqual({
    lead: "The lead never changed hands. Bo took it for good in round 1.",
    chase: "You finished 30 behind Bo.",
    moments: [
      ["Best hand", "Bo threw a point of 5.", 1],
      ["Biggest win", "Bo won 20 in one round.", 1],
    ],
  });
});

test("a tie has no winner to chase, and drawing level is no change of lead", () => {
  const t = bowl({ players: 2 });
  round(t, [10, 10], "225 224");
  expect(told(t, "p2")).toMatchObject({
    lead: "The lead never changed hands. It ended in a tie between Ann and you.",
    chase: "",
  });
});

test("a late arrival led nobody before sitting down, and someone alone has no lead", () => {
  const t = bowl();
  round(t, [10], "112");
  expect(told(t).lead).toBe("");
  t.sit("Bo");
  round(t, [10, 10], "112 225");
  expect(told(t).lead).toBe("The lead never changed hands. Bo took it for good in round 2.");
});

test("a roll lasts through made points and a come-out's craps, and ends at a seven-out", () => {
  const t = casino();
  t.bet("p1", { pass: 10 });
  t.rolls("22 13 11 23 66 34 33 34");
  expect(told(t).moments).toEqual([
    ["Longest roll", "Ann held the dice for 6 throws.", 1, 2, 3],
    ["Biggest win", "Ann won 10 in one round.", 1],
  ]);
});

test("plain craps speaks of games and never of chips", () => {
  const t = craps();
  t.rolls("11 11 34 34 56");
  expect(told(t).moments).toEqual([
    ["Comeback", "Ann climbed from −2 to +1.", 5],
    ["Longest roll", "Ann held the dice for 5 throws.", 1, 2, 3, 4, 5],
    ["Hot streak", "Ann won 3 rounds without a loss.", 5],
  ]);
});
