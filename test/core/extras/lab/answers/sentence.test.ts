import { expect, test } from "vitest";
import { figuresCsv, replaysCsv } from "../../../../../core/extras/lab/figures/csv.ts";
import { simulate } from "../../../../../core/extras/lab/index.ts";
import { readSetup, USUAL_SETUP } from "../../../../../core/extras/lab/setup.ts";
import { labFindings as findings } from "../../../../../core/extras/lab/words/en/findings.ts";
import { sentenceOf } from "../../../../../core/extras/lab/words/narration/answer.ts";
import { cautionsOf } from "../../../../../core/extras/lab/words/narration/cautions.ts";
import { strategyOf } from "../support.ts";

async function answerTo(options, ...named) {
  const [setup, strategies] = [readSetup(options), named.map(strategyOf)];
  const figures = await simulate(strategies, { sessions: 200, ...options });
  const words = { findings, betName: (bet) => bet };
  const cautions = figures.map((each, place) => cautionsOf(words, strategies[place], setup, each).join(" "));
  return { figures, cautions, sentence: sentenceOf(findings, setup, figures) };
}

test("the sentence names no difference that luck could explain", () => {
  const of = (name, ranOut) => ({ name, ranOut, ranOutError: 0.01, wagered: 1, refused: [] });
  const said = (...figures) => sentenceOf(findings, USUAL_SETUP, figures);
  const opening = "With 300 chips for 2 hours (200 throws), the chance of running out";
  expect(said(of("A", 0.3), of("B", 0.31))).toBe(`${opening} is about 30% with any of these.`);
  expect(said(of("A", 0.58), of("B", 0.01), { ...of("Idle", 0), wagered: 0 })).toBe(
    `${opening} ranges from 1.0% (B) to 58% (A).`,
  );
});

test("strategies that cost the same are named together", async () => {
  const { sentence } = await answerTo({ ask: "hourly" }, "pass", "pass-odds", [
    { do: "bet", on: ["field"], amount: 1 },
  ]);
  expect(sentence).toContain("from 6.3 (pass and pass-odds) to 83.3 (test)");
});

test.for([
  [false, "8.5"],
  // 1 + Σ w/(w + 6) throws a bet, over Σ w/(w + 6)/6 seven-outs a bet, with w from 1 to 5, twice each.
  [true, "7.9"],
])("a shooter's throws are given exactly (crapless: %s)", async ([crapless, throws]) => {
  expect((await answerTo({ shooters: 1, crapless }, "pass")).sentence).toContain(`throws ${throws} times`);
});

test.for(["lasts", "needs", "hourly", "goal", "shooters"])(
  "a strategy with a refused bet is not ranked for %s",
  async (ask) => {
    const { sentence, cautions, figures } = await answerTo({ ask, crapless: true, throws: 100 }, "hammerlock", "pass");
    expect(sentence).toContain("with pass.");
    expect(cautions).toEqual([expect.stringMatching(/never takes its dont-pass .*\(not offered\).* not ranked/), ""]);
    expect(figures[0].refused).toContain("dont-pass");
    expect(figuresCsv(figures)).toMatch(/,capped,refused\n.*,0,dont-pass/);
  },
);

test("a stake that was cut to the maximum is told, of an experiment and of a replay", async () => {
  const options = { chips: 1000, max: 100 };
  const { cautions } = await answerTo({ ...options, throws: 4, sessions: 20_000 }, "field-martingale");
  // Three losses in a row, at 20/36 each, are 17%.
  expect(cautions).toEqual(["A stake was cut to the table's maximum in 17% of sessions."]);
  const replays = await simulate(["field-martingale"], { ...options, rolls: [5, 5, 5, 5] });
  const rolls = Array(4).fill({ total: 5, faces: null });
  expect(replaysCsv(rolls, replays)).toContain("field-martingale capped\n1,5,985,1\n");
});

test("a question that has no answer for a strategy says why", async () => {
  const byRack = [{ when: [{ test: "rack", is: ">", value: 10 }], do: "bet", on: ["field"], amount: 1 }];
  const [bring, cost] = [await answerTo({ ask: "needs" }, byRack), await answerTo({ ask: "hourly" }, "hit-and-run")];
  expect(bring).toMatchObject({
    figures: [{ needs: null }],
    sentence: findings.noAnswer,
    cautions: [findings.noNeeds],
  });
  expect(cost).toMatchObject({ figures: [{ hourly: null }], cautions: [findings.noHourly] });
});
