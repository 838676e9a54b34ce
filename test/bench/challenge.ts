// How long the challenge's bouts last. Whole bouts are played by the real rules, and timed by the page's own pace.
import { outcomeOf } from "../../core/extras/challenge/bout.ts";
import { RIVALS } from "../../core/extras/challenge/rivals.ts";
import { SHOWING_MS } from "../../core/table/limits.ts";
import { eventsOf } from "../../core/table/log.ts";
import { percent } from "../../core/words/numbers.ts";
import { boutAgainst, playOut, STYLES } from "../core/extras/challenge/bouts.ts";
import { median, quantile, times } from "./figures.ts";

const BOUTS = Number(process.argv[2] ?? 1000);
/** What a player takes to choose a stake. For a throw they are taken to wait as long as the page does for its own. */
const STAKING_MS = 2000;

function showingTime({ action, events }) {
  if (action.type === "bet") return STAKING_MS;
  return Math.min(eventsOf(events, "throw").length * SHOWING_MS.each, SHOWING_MS.most);
}

function play(rival, style, seed) {
  const sitting = boutAgainst(rival);
  const ms = [...playOut(sitting, style, seed)].reduce((sum, entry) => sum + showingTime(entry), 0);
  return { minutes: ms / 60_000, rounds: sitting.table.rounds, won: outcomeOf(sitting.table) === "won" };
}

console.log(`${BOUTS} bouts a row\n`);
console.log("| Staking | Rival | Median rounds | Median minutes | 19 in 20 under | Won | Target |");
console.log("|---|---|---|---|---|---|---|");
for (const [staking, style] of Object.entries(STYLES)) {
  for (const rival of RIVALS) {
    const bouts = times(BOUTS).map((bout) => play(rival, style, `${rival.id} ${bout}`));
    const minutes = bouts.map((bout) => bout.minutes);
    const [middle, long] = [median(minutes), quantile(minutes, 0.95)];
    const won = percent(bouts.filter((bout) => bout.won).length / BOUTS, 0);
    const verdict = middle >= 3 && middle <= 5 && long < 12 ? "met" : "MISSED";
    const rounds = median(bouts.map((bout) => bout.rounds));
    console.log(`| ${[staking, rival.id, rounds, middle.toFixed(1), long.toFixed(1), won, verdict].join(" | ")} |`);
  }
}
