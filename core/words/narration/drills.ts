import { type Question, resultOf } from "../../drills/questions.ts";
import { USUAL_RULES } from "../../games/casino-craps/usual-rules.ts";
import { totalOf } from "../../maths/dice.ts";
import { fraction } from "../../maths/fraction.ts";
import type { CasinoWords } from "../en/casino.ts";
import type { DrillWords } from "../en/drills.ts";
import { receiptsFor } from "./casino-receipts.ts";

/** The bet and the throw, in a sentence. */
export function askedIn({ asks }: DrillWords, casino: CasinoWords, { id, bet, stake, play, dice }: Question): string {
  const number = bet.number ?? play.point ?? 0;
  const total = totalOf(dice);
  if (bet.family === "place") return asks.place(stake, number);
  if (bet.family === "pass-odds") return asks.odds(stake, number);
  if (bet.family === "dont-pass-odds") return asks.dontOdds(stake, number);
  return (bet.faces || bet.number === total ? asks.itRolls : asks.totalRolls)(stake, casino.bet(id), total);
}

/** The receipt that the table would give. */
export function receiptOf(casino: CasinoWords, question: Question): string {
  const { id, stake, play, dice } = question;
  const player = { id: "", name: "", bets: { [id]: stake }, working: {} };
  return receiptsFor(casino, { rules: USUAL_RULES, play }, [resultOf(question)], dice, player, false).join(" ");
}

/** How a dealer works it out: in lots that each pay whole chips. Odds to one need no such help. */
export function methodOf(words: DrillWords, question: Question): string | undefined {
  const [top, bottom] = fraction(...resultOf(question).odds);
  const [pays, lot] = [Number(top), Number(bottom)];
  return lot > 1 ? words.method(question.stake, question.stake / lot, lot, pays) : undefined;
}
