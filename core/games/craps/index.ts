import { type Faces, totalOf } from "../../maths/dice.ts";
import { choose } from "../../table/choices.ts";
import type { Game } from "../../table/game.ts";
import type { Rules } from "../../table/table.ts";
import { applyToLine, LINE_GAME, type Line, moveLine, passDice, shooterOf } from "./line.ts";

export const craps: Game<Rules, Line> = {
  ...LINE_GAME,
  title: "Craps",
  usesChips: false,
  laterRules: [],
  rules: (asked) => choose(asked, {}, {}),
  apply: applyToLine,
  knowsBet: () => false,
  mayBet: () => false,
  bet: () => undefined,
  returnBets: () => undefined,

  roll(dealer, entered?: Faces): boolean {
    const decision = moveLine(dealer, totalOf(dealer.cast(shooterOf(dealer.table), entered)));
    if (!decision) return false;
    dealer.emit({ type: "result", player: decision.owner, outcome: decision.won ? "win" : "lose", net: 0 });
    passDice(dealer);
    return true;
  },
};
