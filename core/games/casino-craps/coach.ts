// The coach says what is most worth knowing now. Every bet that it suggests has been put to the rules first.

import type { Beat } from "../../table/beats.ts";
import { eventsOf } from "../../table/log.ts";
import { type BetId, type Player, worth } from "../../table/table.ts";
import { assuming, payingStep, raiseByChip } from "./amounts.ts";
import { isAllowed } from "./betting.ts";
import type { Family } from "./kinds.ts";
import { layoutOf } from "./layout.ts";
import { betsOf } from "./settle.ts";
import { type Context, fullOdds } from "./shortcuts.ts";
import type { CasinoTable } from "./state.ts";

export type Topic =
  | "rebuy"
  | "rounding"
  | "heavy"
  | "start"
  | "newGame"
  | "comeOut"
  | "comeOutCrapless"
  | "odds"
  | "comeOdds"
  | "dontComeOdds"
  | "comeTravels"
  | "come"
  | "place"
  | "riding"
  | "ask";

export interface Hint {
  readonly topic: Topic;
  /** The bet that it suggests, and the amount to make it. */
  readonly bet?: BetId;
  readonly amount?: number;
  /** The chips that would be on the table once it was followed. Odds are counted in full. */
  readonly risk: number;
}

/** With this share of their chips on the table, a player is not urged to add more. */
const HEAVY_SHARE = 1 / 3;

const riding = (player: Player): number => worth(player) - player.chips;

const betsMade = ({ id }: Player, beats: readonly Beat[]): BetId[] =>
  beats.flatMap(({ events }) => eventsOf(events, "bet")).flatMap(({ player, bet }) => (player === id ? bet : []));

/** The families of the bets that this player has been seen to make. */
function familiesMade({ rules }: CasinoTable, player: Player, past: readonly Beat[]): Set<Family | undefined> {
  const ids = [...betsMade(player, past), ...Object.keys(player.bets)];
  return new Set(ids.map((id) => layoutOf(rules).get(id)?.family));
}

function rounding(table: CasinoTable, player: Player): Hint | undefined {
  for (const [id, bet, stake] of betsOf(table.rules, player)) {
    const step = payingStep(bet, table.play);
    const below = stake - (stake % step);
    const fits = (amount: number): boolean => amount > 0 && isAllowed(table, player, { bets: { [id]: amount } });
    const amount = below < stake && [below + step, below].find(fits);
    if (amount) return { topic: "rounding", bet: id, amount, risk: riding(player) - stake + amount };
  }
}

const LINES: readonly BetId[] = ["pass", "dont-pass"];
const ODDS_TOPICS: Partial<Record<Family, Topic>> = { "come-odds": "comeOdds", "dont-come-odds": "dontComeOdds" };

/** The bets worth making at this stage, best first. */
function syllabus({ rules, play }: CasinoTable, player: Player, past: readonly Beat[]): [Topic, BetId][] {
  const odds = [...layoutOf(rules)].flatMap(([id, { behind, family }]): [Topic, BetId][] =>
    behind && player.bets[behind.flat] ? [[ODDS_TOPICS[family] ?? "odds", id]] : [],
  );
  if (play.point !== null) return [...odds, ["place", "place-6"], ["come", "come"]];
  if (LINES.some((id) => player.bets[id])) return odds;
  const lastLine = betsMade(player, past).findLast((id) => LINES.includes(id));
  return [lastLine ? ["newGame", lastLine] : ["start", "pass"], ...odds];
}

/** The line bet for a new game, or a kind of bet that the player has not tried, if one tap with this chip would make it. */
function lesson(table: CasinoTable, player: Player, { chip, past }: Context): Hint | undefined {
  // One new bet for each throw is enough to take in.
  const sinceThrow = past.slice(past.findLastIndex((beat) => beat.throw) + 1);
  if (table.play.point !== null && betsMade(player, sinceThrow).length > 0) return;
  const made = familiesMade(table, player, past);
  for (const [topic, id] of syllabus(table, player, past)) {
    const bet = layoutOf(table.rules).get(id);
    const bets = raiseByChip(table, player, id, chip);
    const isLearnt = topic !== "newGame" && made.has(bet?.family);
    if (isLearnt || !isAllowed(table, player, { bets })) continue;
    const followed = assuming(table, player, { bets: bet?.behind ? fullOdds(table, player) : bets });
    return { topic, bet: id, amount: bets[id] ?? 0, risk: riding(followed) };
  }
}

/** What the next throw does to a line or come bet, until one of theirs has been through such a throw. */
function firstThrow({ rules, play }: CasinoTable, { id, bets }: Player, past: Context["past"]): Topic | undefined {
  const isNew = (bet: BetId): boolean =>
    !past.some((beat) => beat.throw && beat.before.players.some((each) => each.id === id && each.bets[bet]));
  if (bets.come && isNew("come")) return "comeTravels";
  if (bets.pass && play.point === null && isNew("pass")) return rules.crapless ? "comeOutCrapless" : "comeOut";
}

export function hintFor(table: CasinoTable, player: Player, context: Context): Hint {
  const risk = riding(player);
  if (worth(player) < Math.min(table.rules.min ?? 1, table.chips) && risk === 0) return { topic: "rebuy", risk };
  const isHeavy = risk >= worth(player) * HEAVY_SHARE;
  const topic = firstThrow(table, player, context.past) ?? (isHeavy ? "heavy" : undefined);
  return (
    rounding(table, player) ??
    (topic ? { topic, risk } : lesson(table, player, context)) ?? { topic: risk > 0 ? "riding" : "ask", risk }
  );
}
