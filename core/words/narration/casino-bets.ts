// What a bet needs and pays, read from the layout itself.

import { houseEdge } from "../../games/casino-craps/edge.ts";
import type { Bet } from "../../games/casino-craps/kinds.ts";
import { boxNumbers, FIRE_WINS } from "../../games/casino-craps/layout.ts";
import { COMMISSION_ONE_IN, oddsOnOffer, THROWS } from "../../games/casino-craps/settle.ts";
import type { CasinoRules, CasinoTable, Situation } from "../../games/casino-craps/state.ts";
import { totalOf } from "../../maths/dice.ts";
import { toNumber, toText } from "../../maths/fraction.ts";
import type { BetId } from "../../table/table.ts";
import type { CasinoGuideWords } from "../en/casino-guide.ts";
import { percent } from "../numbers.ts";
import { inLowestTerms } from "./casino-receipts.ts";

export const COMMISSION_RATE = percent(1 / COMMISSION_ONE_IN, 0);

/** Each ratio that the next throw can pay, with the totals that pay it. */
function winningTotals(bet: Bet, situation: Situation): Map<string, number[]> {
  const totals = new Map<string, number[]>();
  for (const dice of THROWS) {
    const fate = bet.fate(situation, dice);
    if (fate?.outcome === "win") note(totals, inLowestTerms(fate.odds), totalOf(dice));
  }
  return totals;
}

function note(totals: Map<string, number[]>, ratio: string, total: number): void {
  totals.set(
    ratio,
    [...new Set([...(totals.get(ratio) ?? []), total])].sort((a, b) => a - b),
  );
}

export function needsOf({ needs }: CasinoGuideWords, { rules, play }: CasinoTable, id: BetId, bet: Bet): string {
  const fixed: Record<BetId, string> = {
    pass: rules.crapless ? needs.craplessPass : needs.pass,
    "dont-pass": needs.dontPass(rules.bar),
    come: needs.come,
    "dont-come": needs.dontCome,
    fire: needs.fire,
  };
  if (fixed[id]) return fixed[id];
  if (bet.totals) return needs.sweep(bet.totals.join(", "));
  if (bet.family === "hop")
    return (new Set(bet.faces).size > 1 ? needs.faces : needs.totals)(bet.faces?.join("-") ?? "");
  if (bet.shares) {
    const totals = [...winningTotals(bet, play).values()].flat().sort((a, b) => a - b);
    const pushes = bet.fate(play, [3, 4])?.outcome === "push";
    return (
      needs.totals(totals.join(", ")) +
      (pushes ? needs.sevenPushes : "") +
      (bet.shares > 1 ? needs.split(bet.shares) : "")
    );
  }
  if (bet.number && bet.family === "hard") return needs.hard(bet.number);
  const againstTheDice = bet.fate({ ...play, point: 4 }, [3, 4])?.outcome === "win";
  return (againstTheDice ? needs.seven : needs.number)(bet.number ?? play.point);
}

export function paysOf(words: CasinoGuideWords, { rules, play }: CasinoTable, bet: Bet): string {
  if (bet.family === "fire")
    return Object.entries(FIRE_WINS)
      .map(([points, wins]) => `${wins}:1${words.forPoints(points)}`)
      .join("; ");
  let totals = winningTotals(bet, { ...play, seen: bet.totals ?? [] });
  if (bet.behind && !bet.number) {
    totals = new Map();
    for (const point of boxNumbers(rules))
      note(totals, oddsOnOffer(bet, { ...play, point })[0]?.join(":") ?? "", point);
  }
  const ratios = [...totals].map(([ratio, on]) => ratio + (totals.size > 1 ? words.on(on.join(", ")) : ""));
  return ratios.join("; ") + (bet.commission ? words.lessCommission(COMMISSION_RATE, bet.commission) : "");
}

export function edgeOf(rules: CasinoRules, id: BetId): { percent: string; exact: string } {
  const edge = houseEdge(rules, id);
  return { percent: percent(toNumber(edge)), exact: edge[0] === 0n ? "" : toText(edge) };
}
