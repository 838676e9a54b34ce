import * as fc from "fast-check";
import { expect, test } from "vitest";
import { betsIn } from "../../../../../core/extras/lab/steps/group.ts";
import { lab } from "../../../../../core/extras/lab/words/en/index.ts";
import { readBack } from "../../../../../core/extras/lab/words/narration/index.ts";
import { stakesOf, walked } from "../support.ts";
import { BETS, follower } from "./card-reader.ts";
import { anyThrows, read, systemsOf } from "./support.ts";

/** The reader knows neither limits for leaving nor covered numbers, and rises only in whole chips. */
const readable = systemsOf(Object.keys(BETS)).map(({ groups, min }) => ({
  groups: groups.map(({ uncovered, odds, ...group }) => group),
  ...(groups.every(({ loop }) => loop !== "rise") && { min }),
}));

test("for any system and rolls, what the card says is what is bet", async () => {
  let compared = 0;
  const property = fc.property(readable, anyThrows, fc.constantFrom(5, 10), (system, throws, min) => {
    const [strategy, stakes] = [read(system), stakesOf({ chips: 1_000_000_000, min })];
    const card = readBack({ words: lab, rules: stakes.rules }, strategy).sentences;
    const parts = card.join("\n").split(/\n(?=Group)/);
    const followers = system.groups.flatMap((group, place) =>
      betsIn(group).map((id) => [id, follower(parts[place].split("\n"), id, betsIn(group))]),
    );
    const moment = { point: null, sincePoint: 0, past: [] };
    for (const { table, bets, dice, results, effects } of walked(strategy, stakes, throws)) {
      // The table has the last word on a stake outside its limits.
      if (effects.some(({ refusal, asked }) => asked || refusal?.reason === "belowMinimum")) return;
      const { point } = table.play;
      Object.assign(moment, { point, sincePoint: point && moment.point ? moment.sincePoint + 1 : 0 });
      const total = dice[0] + dice[1];
      for (const [id, reader] of followers) {
        const expected = reader.expected(moment);
        expect(bets[id] ?? 0, `${id} after ${moment.past}:\n${card.join("\n")}\n`).toBe(expected ?? bets[id] ?? 0);
        compared += Number(expected > 0);
        reader.hear(results, point && (total === 7 ? "seven-out" : total === point && "made point"));
      }
      moment.past.push(total);
    }
  });
  await fc.assert(property, { seed: 27, numRuns: 80 });
  expect(compared).toBeGreaterThan(1500);
});
