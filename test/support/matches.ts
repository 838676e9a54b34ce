import { isBroke, leastStake, undecided } from "../../core/games/chinchirorin/round.ts";
import { usualMatch } from "../../core/games/chinchirorin/rules.ts";
import { everyThrow } from "../../core/maths/dice.ts";
import { SeededDice } from "../../core/maths/seeded-dice.ts";
import { eventsOf } from "../../core/table/log.ts";
import { median, times } from "../bench/figures.ts";
import { bowl } from "./harness.ts";

/** The model of time: everyone stakes at once, and each throw takes a tap and about what the page takes to show it. */
export const SECONDS = { staking: 4, tap: 1, hand: 3, blank: 1.5 };

export const FIGURES = {
  "equal banks": ({ equalBanks }) => equalBanks === 1,
  "5 to 10 minutes": ({ minutes }) => minutes >= 5 && minutes <= 10,
  "the winner makes 30%": ({ winner }) => winner >= 300,
  "the lead changes late in 40%": ({ leadChanges }) => leadChanges >= 0.4,
  "under 10% broke early": ({ broke }) => broke < 0.1,
};

const THROWS = everyThrow(3);

export const risingMatch = ({ set = "cee-lo", ...more }) =>
  bowl({ set, bank: "rotating", stakes: "rising", max: 100, ...usualMatch(set, 1000), ...more });

/** Everyone who is waited for stakes the minimum, and the dice are thrown until the round is over. Gives its seconds. */
export function playRound(t, nextThrow) {
  const { rounds } = t.table;
  for (const player of t.table.players) if (isBroke(t.table, player)) t.move(player.id, "rebuy");
  for (const { id } of undecided(t.table)) t.stake(id, leastStake(t.table));
  let seconds = SECONDS.staking;
  while (t.table.rounds === rounds) {
    const isBlank = eventsOf(t.roll(nextThrow()).events, "blank").length > 0;
    seconds += SECONDS.tap + (isBlank ? SECONDS.blank : SECONDS.hand);
  }
  return seconds;
}

export function seededThrows(seed, match = 0) {
  const places = new SeededDice(seed).fill(new Uint8Array(2000), match, THROWS.length).values();
  return () => THROWS[places.next().value];
}

function playMatch(set, players, match) {
  const t = risingMatch({ set, players });
  const nextThrow = seededThrows(`${set} ${players}`, match);
  const rounds = [];
  while (!t.table.podium) {
    const [banker, minimum] = [t.turn.banker, leastStake(t.table)];
    const seconds = playRound(t, nextThrow);
    const best = Math.max(...t.each("net"));
    const leaders = t.table.players.filter(({ net }) => net === best).map(({ id }) => id);
    const broke = t.table.players.some((player) => isBroke(t.table, player));
    rounds.push({ banker, minimum, seconds, best, leaders, broke });
  }
  // A round is in the last quarter if it ends there. Drawing level with the leader is no change of lead.
  const early = rounds.slice(0, Math.floor(rounds.length * 0.75));
  const late = rounds.slice(early.length);
  const banks = t.each("id").map((id) => rounds.filter(({ banker }) => banker === id).length);
  return {
    rounds: rounds.length,
    minimums: [...new Set(rounds.map(({ minimum }) => minimum))],
    equalBanks: new Set(banks).size === 1,
    minutes: rounds.reduce((sum, { seconds }) => sum + seconds, 0) / 60,
    winner: rounds.at(-1).best,
    leadChanges: late.some(({ leaders }) => !leaders.some((id) => early.at(-1).leaders.includes(id))),
    broke: early.some(({ broke }) => broke),
  };
}

export function figuresOf(set, players, count) {
  const matches = times(count).map((match) => playMatch(set, players, match));
  const share = (fact) => matches.filter((match) => match[fact]).length / count;
  const middle = (figure) => median(matches.map((match) => match[figure]));
  return {
    rounds: middle("rounds"),
    minimums: matches[0].minimums,
    minutes: middle("minutes"),
    winner: middle("winner"),
    equalBanks: share("equalBanks"),
    leadChanges: share("leadChanges"),
    broke: share("broke"),
  };
}
