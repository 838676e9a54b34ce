import { readFileSync } from "node:fs";
import { deflateSync, strToU8 } from "fflate";
import { expect, test } from "vitest";
import { simulate } from "../../../../core/extras/lab/index.ts";
import { readSetup } from "../../../../core/extras/lab/setup.ts";
import { readStrategy } from "../../../../core/extras/lab/steps/read.ts";
import {
  addressOf,
  readAddress,
  referenceTo,
  strategiesIn,
  strategyReferredTo,
} from "../../../../web/extras/lab/link.ts";
import { strategyOf } from "../../../core/extras/lab/support.ts";

const fixture = (name) => readFileSync(`${import.meta.dirname}/../../../fixtures/lab/${name}`, "utf8");
const opened = (address) => readAddress(`https://dicehall.example${address}`);
const { address, means } = JSON.parse(fixture("link.json"));

test("a released strategy file still opens, and a released link still holds it", () => {
  const file = fixture("strategy.json");
  expect(readStrategy(file)).toEqual(JSON.parse(file));
  expect(opened(address).strategies.at(-1)).toEqual(JSON.parse(file));
});

test("a released link gives the figures that its sender saw, for every preset", async () => {
  const { typed, strategies, problem } = opened(address);
  expect(problem).toBeUndefined();
  const figures = await simulate(strategies, typed);
  // Its top rung is above this link's maximum, where 1.1.0 wrongly stopped betting.
  const isCorrected = ({ name }) => name === "field-martingale";
  expect(figures.find(isCorrected).capped).toBeGreaterThan(0);
  const others = figures.filter((each) => !isCorrected(each));
  expect(others.map(({ mean }) => Number(mean.toFixed(3)))).toEqual(others.map(({ name }) => means[name]));
  expect(figures).toHaveLength(Object.keys(means).length);
});

test("a link that asks a question still asks it", () => {
  const { typed } = opened(fixture("questions-link.txt").trim());
  expect(typed).toMatchObject({ of: "molly", as: "totals" });
  expect(readSetup(typed)).toMatchObject({ ask: "odds", shooters: 5, goal: 800, pace: 240 });
});

test("an experiment comes back from its link, even with a sentence's full stop after it", () => {
  const own = { ...strategyOf([{ do: "bet", on: ["field"], amount: 1 }]), name: "🎲 a&b#c=d?" };
  for (const strategies of [[strategyOf("molly"), own], [strategyOf("molly")], []]) {
    const experiment = { typed: { chips: "1,000", seed: "a b&c." }, strategies };
    expect(opened(`${addressOf(experiment)}.`)).toEqual(experiment);
  }
});

test.for([
  ["/lab?strategies=pass,nonesuch", "unknownPreset"],
  ["/lab?strategies=pass,iron-cr", "cutShort"],
  [`/lab?strategies=pass#${address.split("#")[1].slice(0, 101)}`, "cutShort"],
])("%s keeps what it can, and says what it left out", ([link, problem]) => {
  expect(opened(link)).toMatchObject({ strategies: [{ name: "pass" }], problem: { problem } });
});

const own = (name) => ({ ...strategyOf(name), name: `My ${name}` });
const three = { typed: { chips: "300", min: "15" }, strategies: ["double-tap", "hammerlock", "squeeze-play"].map(own) };

test("a link with three of the longest presets as one's own fits a chat's 2,000 characters", () => {
  expect(addressOf(three).length).toBeLessThan(1500);
  expect(opened(addressOf(three))).toEqual(three);
});

test("wherever such a link is cut, it says so, and keeps the strategies that are whole", () => {
  const link = addressOf(three);
  for (let length = "/lab?own=3".length; length < link.length; length++) {
    const { strategies, problem } = opened(link.slice(0, length));
    expect(strategies).toEqual(three.strategies.slice(0, strategies.length));
    expect(problem?.problem).toBe(strategies.length < 3 ? "cutShort" : undefined);
  }
});

test("a short link, as it was first written, opens with its steps", () => {
  const { strategies, problem } = opened(JSON.parse(fixture("steps-link.json")).address);
  expect(problem).toBeUndefined();
  expect(strategies.at(-1).system).toEqual(strategyOf("inside-regress").system);
});

test("a reference names a preset or a strategy of one's own, and one that inflates too far is refused", () => {
  expect(referenceTo(strategyOf("molly"))).toBe("molly");
  expect(strategyReferredTo(referenceTo(own("triple-lux")))).toEqual(own("triple-lux"));
  const huge = Buffer.from(deflateSync(strToU8(`{"name":"${"a".repeat(2_000_000)}"}`))).toString("base64url");
  expect(strategyReferredTo(`z.${huge}`)).toMatchObject({ problem: "tooLarge" });
});

test.for([
  [`Try these: https://dicehall.example${addressOf(three)}. Fun!`, three.strategies],
  ["https://dicehall.example/lab?strategies=molly", [strategyOf("molly")]],
  [`\`\`\`json\n${fixture("strategy.json")}\n\`\`\``, [JSON.parse(fixture("strategy.json"))]],
  ["Iron Cross", [strategyOf("iron-cross")]],
  ["hello", [{ problem: "noStrategy" }]],
])("what is pasted is read (%#)", ([text, strategies]) => expect(strategiesIn(text)).toEqual(strategies));
