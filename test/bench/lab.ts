// `npm run bench:lab`: throws a second of CPU time on one thread, beside crapssim if `python3` can import it.
// Each figure is the median of the rounds, and the ratio has their middle half beside it.
import { execFileSync, spawnSync } from "node:child_process";
import { cpus, loadavg } from "node:os";
import { THROWS } from "../../core/games/casino-craps/settle.ts";
import { simulate } from "../../core/lab/index.ts";
import { presetNamed } from "../../core/lab/presets/index.ts";
import { USUAL_SETUP } from "../../core/lab/setup.ts";
import { SeededDice } from "../../core/lab/simulator/dice.ts";
import { walk } from "../../core/lab/walk.ts";
import { interleave, median, quantile } from "./figures.ts";

// No session goes broke with so many chips, so every throw that is counted is played.
const SETUP = { ...USUAL_SETUP, chips: 100_000, rules: { ...USUAL_SETUP.rules, min: 10 } };
const ROUNDS = 10;

const IN_CRAPSSIM = {
  "pass-odds": "BetPassLine(10) + PassLineOddsMultiplier(FULL)",
  "iron-cross": "BetPlace({5: 10, 6: 12, 8: 12}, skip_point=False) + AddIfPointOn(Field(10))",
  molly: "BetPassLine(10) + PassLineOddsMultiplier(FULL) + CountStrategy(Come, 2, Come(10)) + ComeOddsMultiplier(FULL)",
};

const script = (strategy) => `
import time
from crapssim import Table
from crapssim.bet import Come, Field
from crapssim.strategy.odds import ComeOddsMultiplier, PassLineOddsMultiplier
from crapssim.strategy.single_bet import BetPassLine, BetPlace
from crapssim.strategy.tools import AddIfPointOn, CountStrategy
FULL = {4: 3, 5: 4, 6: 5, 8: 5, 9: 4, 10: 3}
start, throws = time.process_time(), 0
for seed in range(15):
    table = Table(seed=seed)
    table.add_player(bankroll=${SETUP.chips}, strategy=${strategy})
    table.run(max_rolls=${SETUP.throws}, verbose=False)
    throws += table.dice.n_rolls
print(throws / (time.process_time() - start))`;

const hasCrapssim = spawnSync("python3", ["-c", "import crapssim"]).status === 0;
const inCrapssim = (strategy) => Number(execFileSync("python3", ["-c", script(strategy)], { encoding: "utf8" }));

async function rateOf(sessions, play) {
  const before = process.cpuUsage();
  await play(sessions);
  const { user, system } = process.cpuUsage(before);
  return (sessions * SETUP.throws * 1e6) / (user + system);
}

function throughDecide(strategy, sessions) {
  for (let session = 0; session < sessions; session++) {
    const thrown = new SeededDice(SETUP.seed).fill(new Uint8Array(SETUP.throws), session, THROWS.length);
    Array.from(
      walk(
        strategy,
        SETUP,
        Array.from(thrown, (place) => THROWS[place]),
      ),
    );
  }
}

const rounded = (value) => value.toLocaleString("en", { maximumSignificantDigits: 3 });

console.log(`${cpus()[0].model}, Node ${process.versions.node}, load ${loadavg()[0].toFixed(2)}\n`);
console.log("| Strategy | Simulator | Through `decide` | crapssim | Times crapssim |\n| --- | --- | --- | --- | --- |");
for (const [name, theirs] of Object.entries(IN_CRAPSSIM)) {
  const strategy = presetNamed(name);
  const contenders = {
    ours: () => rateOf(40_000, (sessions) => simulate([name], { ...SETUP, ...SETUP.rules, sessions })),
    table: () => rateOf(15, (sessions) => throughDecide(strategy, sessions)),
    crapssim: () => (hasCrapssim ? inCrapssim(theirs) : Number.NaN),
  };
  const { ours, table, crapssim } = await interleave(contenders, ROUNDS);
  const ratios = ours.map((rate, round) => rate / crapssim[round]);
  const [low, middle, high] = [0.25, 0.5, 0.75].map((share) => rounded(quantile(ratios, share)));
  const beside = hasCrapssim ? [rounded(median(crapssim)), `${middle} (${low} to ${high})`] : ["not installed", ""];
  console.log(`| ${[`\`${name}\``, rounded(median(ours)), rounded(median(table)), ...beside].join(" | ")} |`);
}
console.log(`\nPeak memory: ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`);
