import { payingStep } from "../../../core/games/casino-craps/amounts.ts";
import { oddsLimit } from "../../../core/games/casino-craps/betting.ts";
import { betsOf } from "../../../core/games/casino-craps/settle.ts";
import type { CasinoTable } from "../../../core/games/casino-craps/state.ts";
import type { Player } from "../../../core/table/table.ts";
import type { CasinoWords } from "../../../core/words/en/casino.ts";
import { toggle } from "../../storage.ts";

export const coaching = toggle("coach", true);

/** The one thing most worth saying now. */
export function hintFor({ coach, bet: nameOf }: CasinoWords, { rules, play }: CasinoTable, player: Player): string {
  const { bets } = player;
  const up = betsOf(rules, player);
  for (const [id, bet, amount] of up) {
    const step = payingStep(bet, play);
    const [below, above] = [amount - (amount % step), amount - (amount % step) + step];
    const better = bet.behind && above > oddsLimit(bet, play, bets) ? below : above;
    if (amount % step !== 0 && better > 0) return coach.rounding(nameOf(id), amount, better);
  }
  if (play.point === null) {
    if (bets.pass) return rules.crapless ? coach.craplessComeOut : coach.comeOut;
    return bets["dont-pass"] ? coach.ask : coach.start;
  }
  if (["pass", "dont-pass"].some((flat) => bets[flat] && !bets[`${flat}-odds`])) return coach.takeOdds;
  const bare = up.find(([id, { number }]) => id === `come-${number}` && !bets[`come-odds-${number}`])?.[1].number;
  if (bare) return coach.comeOdds(bare);
  return up.some(([id]) => id.startsWith("place")) ? coach.ask : coach.place;
}
