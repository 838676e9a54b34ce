import { type Details, type Reasons, type Refusal, refuser } from "../../refusal.ts";
import type { BetId } from "../../table.ts";

export const CASINO_REASONS = {
  oneAtATime: ["bets-open", "Others have bets down, so throw one at a time."],
  timeToBet: ["bets-open", "Others are still betting. Throw in {seconds} s, or when they are ready."],
  notHere: ["bet-refused", "{label} is not offered under this table's rules."],
  comeOutOnly: ["bet-refused", "{label} can be bet only on a come-out, while the puck is off."],
  pointOnly: ["bet-refused", "{label} can be bet only once a point is set."],
  travelsOnly: ["bet-refused", "{label} cannot be bet directly: a Don't Come bet travels there."],
  newHandOnly: ["bet-refused", "{label} can be bet only before a hand's first throw."],
  afterSevenOnly: ["bet-refused", "{label} can be bet only before a hand's first throw, or straight after a 7."],
  committed: ["bet-refused", "{label} must now stay until it wins or loses."],
  needsFlat: ["bet-refused", "{label} needs its flat bet, and comes down with it."],
  oddsLimit: ["bet-refused", "Odds on the {number} are limited to {limit} behind your {flat}."],
  multiples: ["bet-refused", "{label} is split {shares} ways, so bet a multiple of {shares}."],
  tooSmall: ["bet-refused", "{label} could not win a whole chip at {amount}. Bet at least {least}."],
  notCallable: ["bet-refused", "{label} always works: it cannot be called on or off."],
  nothingToCall: ["bet-refused", "You have no {label} bet to call on or off."],
} as const satisfies Reasons;

export type CasinoReason = keyof typeof CASINO_REASONS;

export const refuseAtCasino = refuser(CASINO_REASONS);

/** A bet's English name: `dont-come-odds-6` is "Don't Come Odds 6". */
export function labelOf(bet: BetId): string {
  return bet
    .replace("dont", "don't")
    .replace(/(?<!\d)-/g, " ")
    .replace(/(^| )(?!and)[a-z]/g, (start) => start.toUpperCase());
}

export function refuseBet(reason: CasinoReason, bet: BetId, details: Details = {}): Refusal {
  return refuseAtCasino(reason, { bet, label: labelOf(bet), ...details });
}
