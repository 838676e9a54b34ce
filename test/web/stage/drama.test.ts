import { signal } from "@preact/signals";
import { afterEach, expect, test, vi } from "vitest";
import { marksOf } from "../../../web/games/chinchirorin/dice.ts";
import { loadGame } from "../../../web/games/index.ts";
import { pace, sceneOf } from "../../../web/stage/scene.ts";
import { loadWords } from "../../../web/words/index.ts";
import { beatsIn } from "../../support/beats.ts";
import { Sitting } from "../../support/harness.ts";

afterEach(() => vi.useRealTimers());

/** Shows the last of these throws as if the table had drawn it. Gives how long that takes, and its banner. */
async function showing(game, throws) {
  await loadWords();
  const sitting = new Sitting({ game, dice: "entered" }, 1);
  if (game === "chinchirorin") sitting.stake(sitting.each("id")[0], 10);
  sitting.rolls(throws);
  const beat = beatsIn(sitting).findLast((each) => each.throw);
  const { stage, call } = sceneOf(await loadGame(game), { ...beat.before, fair: {} }, signal(null));
  pace.value = "relaxed";
  vi.useFakeTimers();
  const start = Date.now();
  stage.push([{ ...beat, madeAt: start }]);
  while (stage.busy.value || stage.reading.value) vi.advanceTimersByTime(50);
  return [Date.now() - start, call.value.rare];
}

test.each([
  ["chinchirorin", "146", 1600, undefined],
  ["chinchirorin", "141", 2800, undefined],
  // The first two dice could have made a triple, or 4-5-6.
  ["chinchirorin", "334", 3450, undefined],
  ["chinchirorin", "641", 2250, undefined],
  ["chinchirorin", "645", 4250, expect.any(String)],
  ["chinchirorin", "123", 3600, expect.any(String)],
  ...["craps", "casino-craps"].flatMap((game) => [
    [game, "34", 2800, undefined],
    [game, "24 14", 1600, undefined],
    [game, "24 15", 3600, "Point made"],
    [game, "24 16", 3600, "Seven out"],
    // The first die could have made a hard 6, or a 10.
    [game, "24 32", 2250, undefined],
    [game, "46 61", 4250, "Seven out"],
    [game, "46 21", 1600, undefined],
  ]),
])("at %s, the last of %s takes %i ms", async (game, throws, time, banner) => {
  expect(await showing(game, throws)).toEqual([time, banner]);
});

test("the dice that make a hand are lit", () => {
  expect(marksOf([3, 4, 3])).toEqual(["dim", "lit", "dim"]);
  expect(marksOf([6, 4, 5])).toEqual(["lit", "lit", "lit"]);
  expect(marksOf([1, 2, 4])).toEqual([]);
});
