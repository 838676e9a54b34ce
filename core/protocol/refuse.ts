import { labelOf } from "../words/en/bets.ts";
import { type Code, type Details, REASONS, type Reason, type Refusal } from "./refusal.ts";

const CODE_OF = Object.fromEntries(
  Object.entries(REASONS).flatMap(([code, reasons]) => reasons.map((reason) => [reason, code])),
) as Record<Reason, Code>;

export function refuse(reason: Reason, details: Details = {}): Refusal {
  return { code: CODE_OF[reason], reason, details };
}

export function refuseBet(reason: Reason, bet: string, details: Details = {}): Refusal {
  return refuse(reason, { bet, label: labelOf(bet), ...details });
}
