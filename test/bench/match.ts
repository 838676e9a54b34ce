// Whether the usual chinchirorin match is worth playing: seeded matches by the real rules, with everyone staking the
// least that they may. It fails if a figure is missed for three to eight players.
import { FIGURES, figuresOf, SECONDS } from "../support/matches.ts";

const MATCHES = Number(process.argv[2] ?? 1000);
const percent = (share) => `${(share * 100).toFixed(1)}%`;

console.log(`${MATCHES} matches a row. Seconds: ${JSON.stringify(SECONDS)}\n`);
console.log(
  "| Rule set | Players | Rounds | Minimums | Median minutes | Median winner | Late lead change | Broke early | |",
);
console.log("|---|---|---|---|---|---|---|---|---|");
for (const set of ["cee-lo", "japanese"]) {
  for (let players = 2; players <= 8; players++) {
    const figures = figuresOf(set, players, MATCHES);
    const { rounds, minimums, minutes, winner, leadChanges, broke } = figures;
    const missed = Object.keys(FIGURES).filter((name) => players > 2 && !FIGURES[name](figures));
    const cells = [set, players, rounds, minimums.join(", "), minutes.toFixed(1), `+${winner}`];
    const verdict = missed.length > 0 ? `MISSED: ${missed.join(", ")}` : players > 2 ? "met" : "";
    console.log(`| ${[...cells, percent(leadChanges), percent(broke), verdict].join(" | ")} |`);
    if (missed.length > 0) process.exitCode = 1;
  }
}
