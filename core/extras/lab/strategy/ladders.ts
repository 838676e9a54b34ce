// Ladders as the adviser climbs them. Each bet of each rule has a place of its own.
import type { Bet } from "../../../games/casino-craps/kinds.ts";
import { type Layout, layoutOf } from "../../../games/casino-craps/layout.ts";
import type { Outcome } from "../../../table/log.ts";
import type { BetId } from "../../../table/table.ts";
import {
  type Basis,
  chipsOf,
  type Formula,
  firstBasis,
  formulaOf,
  hasPresses,
  isLadder,
  rungsOf,
  unitOn,
} from "./amounts.ts";
import { betsNamed } from "./bets.ts";
import type { BetRule, Ladder, LadderMove, Playable } from "./format.ts";
import { chipsOnRung, rungAfter } from "./measures.ts";
import { amongBets, type LadderPlace, type Notes, type RuleView } from "./notes.ts";
import { AS_IT_IS, pressLadder } from "./presses.ts";

/** One of the bets of a rule. */
interface RuleBet {
  readonly id: BetId;
  readonly bet: Bet;
  readonly follows: BetRule["follows"];
}

interface LadderBet extends RuleBet {
  /** The rule's place in the list. */
  readonly index: number;
  readonly ladder: Ladder;
}

export function laddersOf({ rules }: Playable, layout: Layout): LadderBet[] {
  return rules.flatMap((rule, index) => {
    if (rule.do !== "bet") return [];
    const { amount: ladder, on, follows } = rule;
    return isLadder(ladder) ? betsNamed(layout, on).map(([id, bet]) => ({ index, id, bet, ladder, follows })) : [];
  });
}

const keyOf = ({ index, id }: Pick<LadderBet, "index" | "id">): string => `${index} ${id}`;

/** `lastStake` stands for the stake of a bet that is not up. */
export function basisOf({ id, bet, follows = [id] }: RuleBet, view: RuleView, lastStake = 0): Basis {
  const { table, player, notes, unit } = view;
  return {
    chips: 1,
    units: unitOn(bet, unit),
    stake: player.bets[id] ?? lastStake,
    win: amongBets(layoutOf(table.rules), follows, notes.settled, "win").reduce((sum, { net }) => sum + net, 0),
    fall: notes.running.fall,
  };
}

export function placeOf(laddered: LadderBet, { notes, unit }: RuleView): LadderPlace {
  const formula = formulaOf(rungsOf(laddered.ladder)[0] ?? 0, unit);
  const chips = formula.needsWin ? 0 : chipsOf(formula, firstBasis(laddered.bet, unit));
  return notes.places.get(keyOf(laddered)) ?? { rung: 0, chips, formula };
}

/** A rung's amount is worked out as the bet steps onto it, and then stands, so a press can wait for the next point. */
function placeAfter(laddered: LadderBet, by: LadderMove, view: RuleView, cause?: Outcome): LadderPlace {
  const { id, bet, ladder } = laddered;
  const { table, notes, unit } = view;
  const was = placeOf(laddered, view);
  const result = notes.settled.get(id);
  if (hasPresses(ladder)) {
    const { first, after } = pressLadder(ladder, bet, table.rules, unit);
    const isForAnother = cause !== undefined && result?.outcome !== cause;
    const won = cause === "win" && result?.outcome === "win" ? result.net : 0;
    const stakes = after(was.stakes ?? first, { by, isForAnother, won });
    return { rung: stakes.length - 1, chips: stakes.at(-1) ?? 0, formula: AS_IT_IS, stakes };
  }
  const rung = rungAfter(ladder, was.rung, by);
  const formulas = rungsOf(ladder).map((each) => formulaOf(each, unit));
  const formula = formulas[Math.min(rung, formulas.length - 1)] as Formula;
  if (formula.needsWin && result?.outcome !== "win") return { ...was, rung };
  const basis = basisOf(laddered, view, result?.stake ?? was.chips);
  const written = formulas.map((each) => chipsOf(each, basis));
  return { rung, formula, chips: chipsOnRung(written, rung) };
}

/** `cause` is the outcome that moves the ladder. There is none when a rule does. */
export function movedOn(laddered: LadderBet, by: LadderMove, view: RuleView, cause?: Outcome): Notes {
  const { notes } = view;
  return { ...notes, places: new Map(notes.places).set(keyOf(laddered), placeAfter(laddered, by, view, cause)) };
}

/** A win by any bet that the ladder follows is a win, and otherwise a loss by any is a loss. */
export function climbed(laddered: LadderBet, view: RuleView): Notes {
  const { id, follows = [id], ladder } = laddered;
  const outcome = (["win", "lose"] as const).find(
    (each) => amongBets(layoutOf(view.table.rules), follows, view.notes.settled, each).length > 0,
  );
  return outcome ? movedOn(laddered, ladder[outcome], view, outcome) : view.notes;
}
