import { USUAL_RULES } from "../../../games/casino-craps/state.ts";
import { totalOf } from "../../../maths/dice.ts";
import { fraction } from "../../../maths/fraction.ts";
import type { CasinoWords } from "../../../words/en/casino.ts";
import { receiptsFor } from "../../../words/narration/casino-receipts.ts";
import { betOf, type DrillQuestion, resultOf, situationOf } from "../drills/questions.ts";
import type { DrillWords } from "./en/drills.ts";

/** The bet and the throw, in a sentence. */
export function askedIn({ asks }: DrillWords, casino: CasinoWords, question: DrillQuestion): string {
  const { id, stake, point, dice } = question;
  const bet = betOf(question);
  const number = bet.number ?? point;
  const total = totalOf(dice);
  if (bet.family === "place") return asks.place(stake, number);
  if (bet.family === "pass-odds") return asks.odds(stake, number);
  if (bet.family === "dont-pass-odds") return asks.dontOdds(stake, number);
  return (bet.faces || bet.number === total ? asks.itRolls : asks.totalRolls)(stake, casino.bet(id), total);
}

/** The receipt that the table would give. */
export function receiptOf(casino: CasinoWords, question: DrillQuestion): string {
  const { id, stake, dice } = question;
  const play = situationOf(question);
  const player = { id: "", name: "", bets: { [id]: stake }, working: {} };
  return receiptsFor(casino, { rules: USUAL_RULES, play }, [resultOf(question)], dice, player, false).join(" ");
}

/** A dealer's working for the payout: share by share, or in lots that pay whole chips. A rate of N to 1 has none. */
export function methodOf(words: DrillWords, question: DrillQuestion): string | undefined {
  const { id, stake, dice } = question;
  const { shares = 1 } = betOf(question);
  const { net, odds } = resultOf(question);
  if (shares > 1) {
    // One share lies on each total, and a Horn High has a second on its own.
    const won = (id === `horn-high-${totalOf(dice)}` ? 2 : 1) * (stake / shares);
    const lost = stake - won;
    return words.working({ shares, share: stake / shares, won, rate: (net + lost) / won, lost, net });
  }
  const [top, bottom] = fraction(...odds);
  const [pays, lot] = [Number(top), Number(bottom)];
  return lot > 1 ? words.method(stake, stake / lot, lot, pays) : undefined;
}
