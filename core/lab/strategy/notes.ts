import { layoutOf } from "../../games/casino-craps/layout.ts";
import type { CasinoRules } from "../../games/casino-craps/state.ts";
import { totalOf } from "../../maths/dice.ts";
import { type Event, eventsOf, type Outcome } from "../../table/log.ts";
import type { BetId, Player, PlayerId } from "../../table/table.ts";
import { isLadder, rungAfter, streakAfter } from "./amounts.ts";
import { betsNamed, originOf } from "./bets.ts";
import type { Strategy } from "./format.ts";

/** All that a strategy remembers from one throw to the next. */
export interface Notes {
  /** The player's net when the strategy took over. */
  readonly startingNet: number;
  readonly total: number | null;
  /** What the last throw settled, and each bet's latest result. */
  readonly settled: ReadonlyMap<BetId, Outcome>;
  readonly results: ReadonlyMap<BetId, Outcome>;
  readonly streak: number;
  readonly counters: ReadonlyMap<string, number>;
  readonly rungs: ReadonlyMap<string, number>;
  readonly stopped: boolean;
}

export function blankNotes({ net }: Pick<Player, "net">): Notes {
  const none = new Map<string, never>();
  return {
    startingNet: net,
    total: null,
    settled: none,
    results: none,
    streak: 0,
    counters: none,
    rungs: none,
    stopped: false,
  };
}

/** Each bet of each rule climbs a ladder of its own. */
export const ladderKey = (rule: number, bet: BetId): string => `${rule} ${bet}`;

/** Takes in the events of one throw. */
export function noteThrow(
  strategy: Strategy,
  rules: CasinoRules,
  player: PlayerId,
  notes: Notes,
  events: readonly Event[],
): Notes {
  const layout = layoutOf(rules);
  const dice = eventsOf(events, "throw")[0]?.dice;
  if (!dice || dice === "out") return notes;

  const settled = new Map<BetId, Outcome>();
  let net = 0;
  for (const { bet: id = "", ...result } of eventsOf(events, "result")) {
    const bet = layout.get(id);
    if (!bet || result.player !== player) continue;
    settled.set(id, result.outcome).set(originOf(id, bet), result.outcome);
    net += result.net;
  }

  const rungs = new Map(notes.rungs);
  for (const [index, rule] of strategy.rules.entries()) {
    if (rule.do !== "bet" || !isLadder(rule.amount)) continue;
    for (const [id] of betsNamed(layout, rule.on)) {
      const [key, outcome] = [ladderKey(index, id), settled.get(id)];
      if (outcome) rungs.set(key, rungAfter(rule.amount, rungs.get(key) ?? 0, outcome));
    }
  }
  const results = new Map([...notes.results, ...settled]);
  return { ...notes, total: totalOf(dice), settled, results, rungs, streak: streakAfter(notes.streak, net) };
}
