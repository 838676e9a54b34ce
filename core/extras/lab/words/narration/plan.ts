import type { Amounts } from "../../../../games/casino-craps/amounts.ts";
import { inLowestTerms } from "../../../../words/narration/casino-receipts.ts";
import type { HitPayout } from "../../plan/payouts.ts";
import type { DealerRequest } from "../../plan/requests.ts";
import { type Setup, THROWS_FOR_A_GOAL } from "../../setup.ts";
import { EVERY_BET } from "../../strategy/bets.ts";
import type { FindingWords } from "../en/findings.ts";
import type { PlanWords } from "../en/plan.ts";
import { lengthOf } from "./findings.ts";
import { betsText, layoutText, type Wording } from "./layout.ts";

/** A dealer is told "buy the 4" and "odds on the 9", and not these bets' names. */
function chipsText(t: PlanWords, wording: Wording, bets: Amounts): string {
  const spoken: string[] = [];
  const others: Record<string, number> = {};
  for (const [id, chips] of Object.entries(bets)) {
    const { family, number = 0, behind } = EVERY_BET.get(id) ?? {};
    if (behind) spoken.push(t.oddsOn(chips, number));
    else if (family === "buy" || family === "lay") spoken.push(t[family](chips, number));
    else others[id] = chips;
  }
  const parts = Object.keys(others).length > 0 ? [layoutText(wording, others), ...spoken] : spoken;
  return wording.words.system.together(parts);
}

export function requestText(t: PlanWords, wording: Wording, { ask, bets }: DealerRequest): string {
  const hasChips = Object.values(bets).some(Boolean);
  return t.requests[ask](hasChips ? chipsText(t, wording, bets) : betsText(wording, Object.keys(bets)));
}

/** A row of the card: the bet, its rate, and each stake with what it wins. */
export function payoutCells(t: PlanWords, { words }: Wording, { name, numbers, odds, hits }: HitPayout): string[] {
  const bet = words.rules.bet(name);
  return [
    name === "fire" ? t.firePoints(bet, numbers.join()) : `${bet} ${numbers.join(", ")}`.trim(),
    inLowestTerms(odds),
    hits.map(([stake, wins]) => t.wins(stake, wins)).join(", "),
  ];
}

/** The limits that the session itself sets. One that plays for a goal may have no length. */
export function leavingText(t: PlanWords, findings: FindingWords, setup: Setup): string[] {
  const { chips, goal, shooters, throws } = setup;
  const hasLength = !goal || shooters || throws !== THROWS_FOR_A_GOAL;
  return [
    ...(goal ? [t.atGoal(goal)] : []),
    ...(hasLength ? [t.after(lengthOf(findings, setup))] : []),
    t.whenSpent(chips),
  ];
}
