import * as fc from "fast-check";
import { expect, test } from "vitest";
import { PRESETS } from "../../../../core/extras/lab/presets/index.ts";
import { openingPays } from "../../../../core/extras/lab/steps/pays.ts";
import { lab as en } from "../../../../core/extras/lab/words/en/index.ts";
import { lab as ja } from "../../../../core/extras/lab/words/ja/index.ts";
import { readBack, reasonFor } from "../../../../core/extras/lab/words/narration/index.ts";
import { outlayText, paysText } from "../../../../core/extras/lab/words/narration/layout.ts";
import { anySystem, anyThrows, read } from "./steps/support.ts";
import { stakesOf, strategyOf, walked } from "./support.ts";

const wording = (min, words = en) => ({ words, rules: stakesOf({ min }).rules });

test.for([
  [
    "inside-regress",
    10,
    "With a point on, bet 110 inside. After the first hit, go down to 44 inside. Start again with each shooter.",
  ],
  ["half-press", 10, "(the 6 goes 12 → 18 → 30 → 48…)"],
  ["triple-lux", 15, "After its second hit, add its whole win to the bet that hit (the 6 goes 42 → 96)."],
  ["dice-doctor", 10, "After the second win, go down to 15 on Field."],
  ["place-6-8", 15, "bet 18 each on the 6 and 8."],
])("%s at a minimum of %i reads back in chips", ([name, min, said]) => {
  expect(readBack(wording(min), strategyOf(name)).sentences.join(" ")).toContain(said);
});

test.for([
  ["inside-regress", "Outlay 110. Pays 35 on the 5, 6, 8 and 9."],
  // 3-4-5× odds are 30 to 50, and always win six times the line bet.
  ["pass-odds", "Outlay 40–60. Pays 10 on Pass Line, and 60 on"],
  ["iron-cross", "Outlay 44."],
])("%s has its outlay and what it pays", ([name, said]) => {
  const pays = openingPays(strategyOf(name), stakesOf());
  expect(`${outlayText(wording(10), pays)} ${paysText(wording(10), pays)}`).toContain(said);
});

test("the first few of a list are read back in the order in which they are bet", () => {
  const strategy = strategyOf([{ do: "bet", on: ["place-6", "place-5", "place-8"], amount: 1, first: 2 }]);
  expect(readBack(wording(10), strategy).sentences[0]).toContain("12 on the 6, 10 on the 5, and 12 on the 8, keeping");
  expect(walked(strategy, stakesOf(), [[1, 1]])[0].bets).toEqual({ "place-6": 12, "place-5": 10 });
});

function expectWholeSentences(strategy, throws) {
  const effects = walked(strategy, stakesOf({ min: 15 }), throws).flatMap((each) => each.effects);
  for (const told of [wording(15), wording(15, ja)]) {
    const { sentences, leaving } = readBack(told, strategy);
    const asRules = readBack(told, { name: "", rules: strategy.rules }).sentences;
    const reasons = effects.map((effect) => reasonFor(told, strategy, effect));
    for (const sentence of new Set([...sentences, ...leaving, ...asRules, ...reasons])) {
      expect(sentence).toMatch(/[.。]$/);
      expect(sentence).not.toMatch(/undefined|NaN|[{}]| [.,]| {2}/);
    }
  }
}

test("every preset and any system is told in whole sentences, in both languages", async () => {
  const [throws] = await fc.sample(anyThrows, { seed: 22, numRuns: 1 });
  for (const preset of PRESETS) expectWholeSentences(preset, throws);
  await fc.assert(
    fc.property(anySystem, (system) => expectWholeSentences(read(system), throws)),
    { seed: 22, numRuns: 60 },
  );
});
