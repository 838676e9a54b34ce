import { expect, test } from "vitest";
import { figuresCsv, replaysCsv } from "../../../../../core/extras/lab/figures/csv.ts";
import { simulate } from "../../../../../core/extras/lab/index.ts";
import { readSetup, USUAL_SETUP } from "../../../../../core/extras/lab/setup.ts";
import { labFindings as findings } from "../../../../../core/extras/lab/words/en/findings.ts";
import { cautionsOf, missingFigures, sentenceOf } from "../../../../../core/extras/lab/words/narration/findings.ts";
import { strategyOf } from "../support.ts";

async function answerTo(options, ...named) {
  const [setup, strategies] = [readSetup(options), named.map(strategyOf)];
  const figures = await simulate(strategies, { sessions: 200, ...options });
  const words = { findings, betName: (bet) => bet };
  const cautions = figures.map((each, place) => cautionsOf(words, strategies[place], setup, each).join(" "));
  return { figures, cautions, sentence: sentenceOf(findings, setup, figures) };
}

test("the sentence names no difference that luck could explain", () => {
  const of = (name, ranOut) => ({ name, ranOut, leftBehind: 0, sessions: 10_000, hand: {}, wagered: 1, refused: [] });
  const said = (...figures) => sentenceOf(findings, USUAL_SETUP, figures);
  const opening = "With 300 chips for 2 hours (200 throws), the chance of running short";
  expect(said(of("A", 0.3), of("B", 0.31))).toBe(`${opening} is about 30% with any of these.`);
  expect(said(of("A", 0.58), of("B", 0.01), { ...of("Idle", 0), wagered: 0 })).toBe(
    `${opening} ranges from 1.0% (B) to 58% (A).`,
  );
  expect(said(of("A", 0.2), { ...of("Quitter", 0), leftBehind: 0.45 })).toBe(
    `${opening} or leaving behind ranges from 20% (A) to 45% (Quitter).`,
  );
});

test.for(["needs", "hourly"])("the question %s of an earlier release gets the first answer", async (ask) => {
  expect(await answerTo({ ask }, "pass", "pass-odds")).toEqual(await answerTo({}, "pass", "pass-odds"));
});

test.for([
  [false, "8.5"],
  // 1 + Σ w/(w + 6) throws a bet, over Σ w/(w + 6)/6 seven-outs a bet, with w from 1 to 5, twice each.
  [true, "7.9"],
])("a shooter's throws are given exactly (crapless: %s)", async ([crapless, throws]) => {
  expect((await answerTo({ shooters: 1, crapless }, "pass")).sentence).toContain(`throws ${throws} times`);
});

test.for(["lasts", "goal", "shooters"])("a strategy with a refused bet is not ranked for %s", async (ask) => {
  const { sentence, cautions, figures } = await answerTo({ ask, crapless: true, throws: 100 }, "hammerlock", "pass");
  expect(sentence).toContain("with pass.");
  expect(cautions).toEqual([expect.stringMatching(/never takes its dont-pass .*\(not offered\).* not ranked/), ""]);
  expect(figures[0].refused).toContain("dont-pass");
  expect(figuresCsv(figures)).toMatch(/,capped,refused,.*\n.*,0,dont-pass/);
});

test("a stake that was cut to the maximum is told, of an experiment and of a replay", async () => {
  const options = { chips: 1000, max: 100 };
  const { cautions } = await answerTo({ ...options, throws: 4, sessions: 20_000 }, "field-martingale");
  // Three losses in a row, at 20/36 each, are 17%.
  expect(cautions).toEqual(["A stake was cut to the table's maximum in 17% of sessions."]);
  const replays = await simulate(["field-martingale"], { ...options, rolls: [5, 5, 5, 5] });
  const rolls = Array(4).fill({ total: 5, faces: null });
  expect(replaysCsv(rolls, replays)).toContain("field-martingale capped\n1,5,985,1\n");
});

test("a figure that a strategy does not have is explained", async () => {
  const byRack = [{ when: [{ test: "rack", is: ">", value: 10 }], do: "bet", on: ["field"], amount: 1 }];
  const { figures } = await answerTo({}, byRack, "hit-and-run", "pass");
  expect(figures.map((each) => missingFigures(findings, USUAL_SETUP, each))).toEqual([
    [findings.noNeeds, findings.noHourly.unsteady],
    [findings.noHourly.unsteady],
    [],
  ]);
});

test("a CSV keeps each released column in its place, and has the endings and the outlay after them", async () => {
  const { figures } = await answerTo({ goal: 600, throws: 50 }, "pass-odds");
  const [heads, cells] = figuresCsv(figures)
    .trim()
    .split("\n")
    .map((line) => line.split(","));
  const row = Object.fromEntries(heads.map((head, place) => [head, cells[place]]));
  expect([7, 14, 26, 36].map((place) => heads[place])).toEqual(["ranOut", "p5", "hourly", "refused"]);
  expect(heads.filter((head) => row[head] === "")).toEqual([
    "needsP50",
    "needsP90",
    "needsP95",
    "needsP99",
    "refused",
    "whyNoHourly",
  ]);
  expect(row).toMatchObject({
    outlayLeast: "60",
    outlayMost: "90",
    leftBehind: "0",
    handWorst: `${figures[0].hand.worst}`,
  });
});
