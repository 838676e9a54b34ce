// `npm run bench:lab`: throws a second of CPU time on one thread, for every preset or for those named, beside a loop
// written by hand, and beside crapssim if `python3` can import it. Each figure is the median of the rounds.
import { execFileSync, spawnSync } from "node:child_process";
import { cpus, loadavg } from "node:os";
import { simulate } from "../../core/extras/lab/index.ts";
import { PRESETS } from "../../core/extras/lab/presets/index.ts";
import { USUAL_SETUP } from "../../core/extras/lab/setup.ts";
import { interleave, median, ratio } from "./figures.ts";
import { passWithOdds } from "./lab-floor.ts";

// No session goes broke with so many chips. Only `hit-and-run` leaves early, and is counted as if it had stayed.
const SETUP = { ...USUAL_SETUP, chips: 1_000_000, rules: { ...USUAL_SETUP.rules, min: 10 } };
const SESSIONS = 40_000;
const ROUNDS = 5;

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

const rounded = (value) => value.toLocaleString("en", { maximumSignificantDigits: 3 });
const named = process.argv.slice(2);

console.log(`${cpus()[0].model}, Node ${process.versions.node}, load ${loadavg()[0].toFixed(2)}\n`);
console.log("| Strategy | Million throws a second | The floor | Floor to it | Times crapssim |\n|---|---|---|---|---|");
for (const name of named.length > 0 ? named : PRESETS.map((preset) => preset.name)) {
  const theirs = hasCrapssim && IN_CRAPSSIM[name];
  const { chips, throws, rules } = SETUP;
  const contenders = {
    ours: () => rateOf(SESSIONS, (sessions) => simulate([name], { chips, throws, min: rules.min, sessions })),
    floor: () => rateOf(SESSIONS, (sessions) => passWithOdds(SETUP, sessions)),
    crapssim: () => (theirs ? inCrapssim(theirs) : Number.NaN),
  };
  const { ours, floor, crapssim } = await interleave(contenders, ROUNDS);
  const millions = [ours, floor].map((rates) => rounded(median(rates) / 1e6));
  const beside = theirs ? rounded(ratio(ours, crapssim).value) : "";
  console.log(`| ${[`\`${name}\``, ...millions, ratio(floor, ours).words, beside].join(" | ")} |`);
}
console.log(`\nPeak memory: ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`);
