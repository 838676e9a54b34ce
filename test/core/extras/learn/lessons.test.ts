import { describe, expect, test } from "vitest";
import {
  nextLesson,
  readBookmarks,
  readCourse,
  readUpToIn12,
  steered,
  tasksDone,
  tasksOf,
  withFinished,
} from "../../../../core/extras/learn/course.ts";
import { LESSON_IDS, LESSON_TABLE } from "../../../../core/extras/learn/lessons.ts";
import { learn as en } from "../../../../core/extras/learn/words/en/index.ts";
import { learn as ja } from "../../../../core/extras/learn/words/ja/index.ts";
import { casino as casinoEn } from "../../../../core/words/en/casino.ts";
import { casino as casinoJa } from "../../../../core/words/ja/casino.ts";
import { narrate } from "../../../../core/words/narration/casino.ts";
import stored from "../../../fixtures/alone/learn.json" with { type: "json" };
import { beatsIn, lastThrow } from "../../../support/beats.ts";
import { Sitting } from "../../../support/harness.ts";

/** Plays a lesson through the rules, and gives each task as it comes due, with its table. */
function* following(lesson) {
  const tasks = tasksOf(lesson);
  const sitting = new Sitting(LESSON_TABLE, 1);
  let readUpTo = 0;
  for (const [place, task] of tasks.entries()) {
    expect(tasksDone(tasks, sitting.table, readUpTo)).toBe(place);
    yield { task, place, sitting, readUpTo, isAfterThrow: tasks[place - 1]?.type === "roll" };
    if (task.type === "read") readUpTo = place + 1;
    if (task.type === "bet") sitting.bet("p1", { [task.id]: task.amount });
    if (task.type === "roll") sitting.roll(task.dice);
  }
}

/** "+10", "−50" and "10 × 1:1 = +10". */
const sumsIn = (text) => text.match(/(\d+ × \d+:\d+ = )?[+−]\d+/g) ?? [];
const netsIn = (text) => text.match(/[+−]\d+/g) ?? [];

test.each([
  ["pass", 300],
  ["odds", 290],
  ["place", 345],
  ["come", 340],
  ["dont", 290],
  ["table", 310],
])("the lesson on %s is played by the rules, and leaves %i chips and no bet", (lesson, chips) => {
  const { sitting } = [...following(lesson)].at(-1);
  expect(sitting.player("p1")).toMatchObject({ chips, bets: {} });
});

describe.each([
  ["English", en, casinoEn],
  ["Japanese", ja, casinoJa],
])("in %s", (_, words, casino) => {
  test.each(LESSON_IDS)(
    "the lesson on %s explains each receipt with its own figures, and quotes no other",
    (lesson) => {
      for (const { task, sitting, isAfterThrow } of following(lesson)) {
        const says = words.lessons[lesson].says[task.name];
        const receipts = isAfterThrow ? narrate(casino, lastThrow(sitting), "p1").receipts.join(" ") : "";
        expect(new Set(netsIn(says)), says).toEqual(new Set(netsIn(receipts)));
        for (const sum of sumsIn(says)) expect(receipts).toContain(sum);
      }
    },
  );
});

test.each(LESSON_IDS)("the lesson on %s takes two or three minutes, at 200 words a minute and 3 s an act", (lesson) => {
  const { says, quiz } = en.lessons[lesson];
  const texts = [
    ...Object.values(says),
    ...quiz.flatMap(({ ask, right, wrong, why }) => [ask, right, ...wrong.map(([answer]) => answer), why]),
  ];
  const acts = tasksOf(lesson).filter(({ type }) => type !== "read").length + quiz.length;
  const minutes = texts.join(" ").split(" ").length / 200 + (acts * 3) / 60;
  expect(minutes).toBeGreaterThan(1.5);
  expect(minutes).toBeLessThan(3.1);
});

test("a bet that is undone is asked for again, and what was read is not", () => {
  const tasks = tasksOf("place");
  const { sitting, readUpTo } = following("place").find(({ task }) => task.name === "hitSix");
  sitting.bet("p1", { "place-6": 12 });
  expect(tasks[tasksDone(tasks, sitting.table, readUpTo)].name).toBe("press");
});

test.each(LESSON_IDS)("the lesson on %s opens wherever release 1.2.0 left it, in its questions too", (lesson) => {
  const tasks = tasksOf(lesson);
  const next = (sitting) => sitting.move("p1", "bet", { ready: !sitting.player("p1").ready });
  const placeAt = (sitting) => tasksDone(tasks, sitting.table, readUpToIn12(tasks, sitting.table, beatsIn(sitting)));
  const sittings = following(lesson).map(({ task, place, sitting }) => {
    expect(placeAt(sitting)).toBe(place);
    if (task.type === "read") next(sitting);
    return sitting;
  });
  const [finished] = [...sittings];
  next(finished);
  expect(placeAt(finished)).toBe(tasks.length + 1);
});

test("a damaged bookmark is left out, and the others are kept", () => {
  const pass = { table: "abc", readUpTo: 4 };
  expect(readBookmarks({ pass, odds: { table: "abd", readUpTo: -1 }, come: 7, keno: pass })).toEqual({ pass });
  expect(readBookmarks(null)).toEqual({});
});

test("both languages ask as many questions, so a learner may change language in the middle", () => {
  const counts = ({ lessons }) => LESSON_IDS.map((lesson) => lessons[lesson].quiz.length);
  expect(counts(ja)).toEqual(counts(en));
});

test("any chip on the lit spot makes the lesson's bet, and nothing else is taken", () => {
  const [odds, down] = [
    { type: "bet", id: "pass-odds", amount: 20 },
    { type: "bet", id: "place-6", amount: 0 },
  ];
  expect(steered(odds, { bets: { "pass-odds": 5, field: 10 } })).toEqual({ bets: { "pass-odds": 20 } });
  expect(steered(down, { bets: { "place-6": 0, "place-8": 0 } })).toEqual({ bets: { "place-6": 0 } });
  expect(steered(down, { bets: { "place-6": 24 } })).toBeNull();
  for (const slip of [{ bets: { field: 10 } }, { bets: { "pass-odds": 0 } }, { working: { "pass-odds": false } }]) {
    expect(steered(odds, slip)).toBeNull();
  }
  expect(steered({ type: "read" }, { bets: { pass: 10 } })).toBeNull();
});

test("the finished lessons as they were first stored still open, and a damaged value starts afresh", () => {
  const course = readCourse(stored);
  expect([course, nextLesson(course)]).toEqual([stored, "place"]);
  expect(nextLesson(["place", "table", "dont", "pass"].reduce(withFinished, course))).toBeUndefined();
  const allOfFive = { finished: ["pass", "odds", "place", "come", "table"] };
  expect([readCourse(allOfFive), nextLesson(allOfFive)]).toEqual([allOfFive, "dont"]);
  expect(readCourse({ finished: ["odds", "keno", 7] })).toEqual({ finished: ["odds"] });
  for (const value of [null, 7, [], { finished: "pass" }]) expect(readCourse(value)).toEqual({ finished: [] });
});
