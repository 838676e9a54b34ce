import { everyThrow, type Faces } from "../../maths/dice.ts";
import type { Odds, Result } from "../../table/log.ts";
import type { Account, BetId, Player, PlayerId } from "../../table/table.ts";
import type { Bet, Fate } from "./kinds.ts";
import { layoutOf } from "./layout.ts";
import type { CasinoRules, Situation } from "./state.ts";

export interface Travel {
  readonly type: "travel";
  readonly player: PlayerId;
  readonly from: BetId;
  readonly to: BetId;
}

export const THROWS = everyThrow(2);

/** The commission on a buy or a lay is 5%. */
export const COMMISSION_ONE_IN = 20;

export const winnings = (stake: number, [won, staked]: Odds): number => Math.floor((stake * won) / staked);

/** The odds that the next throw could win, best last. There are none for a bet that needs more throws. */
export function oddsOnOffer(bet: Bet, situation: Situation): Odds[] {
  const fates = THROWS.map((dice) => bet.fate(situation, dice));
  return fates
    .flatMap((fate) => (fate?.outcome === "win" ? [fate.odds] : []))
    .sort((a, b) => a[0] / a[1] - b[0] / b[1]);
}

export function commissionOn(bet: Bet, situation: Situation, stake: number): number {
  if (!bet.commission || stake === 0) return 0;
  const seven = bet.fate(situation, [3, 4]);
  const base = bet.commission === "win" && seven?.outcome === "win" ? winnings(stake, seven.odds) : stake;
  return Math.max(1, Math.floor(base / COMMISSION_ONE_IN));
}

/** What lies on the table for a bet: its stake, and a commission paid up front. */
export function outlay(rules: CasinoRules, bet: Bet, situation: Situation, stake: number): number {
  return stake + (rules.commission === "up-front" ? commissionOn(bet, situation, stake) : 0);
}

export function isWorking(bet: Bet, called: boolean | undefined, { point }: Situation): boolean {
  return called ?? (point !== null || bet.worksOnComeOut !== false);
}

/** A player's bets, in a fixed order, so that an entry does not depend on the order in which bets were made or written. */
export function betsOf(rules: CasinoRules, { bets }: Pick<Account, "bets">): [BetId, Bet, number][] {
  const layout = layoutOf(rules);
  return Object.keys(bets)
    .sort()
    .flatMap((id): [BetId, Bet, number][] => {
      const bet = layout.get(id);
      return bet ? [[id, bet, bets[id] ?? 0]] : [];
    });
}

/** What a throw does to one player's bets: every result first, and only then do come bets travel. */
export function settle(
  rules: CasinoRules,
  situation: Situation,
  player: Pick<Player, "id" | "bets" | "working">,
  dice: Faces,
): (Result | Travel)[] {
  const results: Result[] = [];
  const travels: Travel[] = [];
  for (const [id, bet, stake] of betsOf(rules, player)) {
    const fate = fateOf(bet, isWorking(bet, player.working[id], situation), situation, dice);
    if (!fate) continue;
    if (fate.outcome === "travel") travels.push({ type: "travel", player: player.id, from: id, to: fate.to });
    else {
      const { outcome } = fate;
      results.push({ type: "result", player: player.id, bet: id, outcome, ...pay(rules, bet, situation, stake, fate) });
    }
  }
  return [...results, ...travels];
}

function fateOf(bet: Bet, working: boolean, situation: Situation, dice: Faces): Fate | undefined {
  const fate = bet.fate(situation, dice);
  if (working || !fate) return fate;
  // Odds cannot outlive their flat bet, which this throw settles.
  return bet.behind ? { outcome: "push" } : undefined;
}

type Payment = Omit<Result, "type" | "player" | "bet" | "outcome">;

function pay(rules: CasinoRules, bet: Bet, situation: Situation, stake: number, fate: Fate): Payment {
  const laid = outlay(rules, bet, situation, stake);
  if (fate.outcome === "lose") return { net: -laid, stake, ...(laid > stake && { commission: laid - stake }) };
  if (fate.outcome !== "win") return { net: 0, paid: laid, stake };
  const commission = commissionOn(bet, situation, stake);
  const net = winnings(stake, fate.odds) - commission;
  const arithmetic = { stake, odds: fate.odds, ...(commission > 0 && { commission }) };
  return bet.staysUp ? { net, paid: net, stays: true, ...arithmetic } : { net, paid: laid + net, ...arithmetic };
}
