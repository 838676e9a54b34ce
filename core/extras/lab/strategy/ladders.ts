// Ladders as the adviser climbs them. Each bet of each rule has a place of its own.
import type { Bet } from "../../../games/casino-craps/kinds.ts";
import { type Layout, layoutOf } from "../../../games/casino-craps/layout.ts";
import type { BetId } from "../../../table/table.ts";
import { type Basis, chipsOf, firstBasis, formulaOf, isLadder, unitOn } from "./amounts.ts";
import { betsNamed } from "./bets.ts";
import type { BetRule, Ladder, LadderMove, Playable } from "./format.ts";
import { rungAfter } from "./measures.ts";
import { amongBets, type LadderPlace, type Notes, type RuleView } from "./notes.ts";

/** One of the bets of a rule. */
interface RuleBet {
  readonly id: BetId;
  readonly bet: Bet;
  readonly follows: BetRule["follows"];
}

export interface LadderBet extends RuleBet {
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
  const formula = formulaOf(laddered.ladder.ladder[0] ?? 0, unit);
  const chips = formula.needsWin ? 0 : chipsOf(formula, firstBasis(laddered.bet, unit));
  return notes.places.get(keyOf(laddered)) ?? { rung: 0, chips, formula };
}

/** A rung's amount is worked out as the bet steps onto it, and then stands, so a press can wait for the next point. */
export function movedOn(laddered: LadderBet, move: LadderMove, view: RuleView): Notes {
  const { notes, unit } = view;
  const was = placeOf(laddered, view);
  const rung = rungAfter(laddered.ladder, was.rung, move);
  const formula = formulaOf(laddered.ladder.ladder[rung] ?? 0, unit);
  const result = notes.settled.get(laddered.id);
  const isKept = formula.needsWin && result?.outcome !== "win";
  const basis = basisOf(laddered, view, result?.stake ?? was.chips);
  const place = isKept ? { ...was, rung } : { rung, formula, chips: chipsOf(formula, basis) };
  return { ...notes, places: new Map(notes.places).set(keyOf(laddered), place) };
}

/** A win by any bet that it follows is a win, and otherwise a loss by any is a loss. */
export function climbed(laddered: LadderBet, view: RuleView): Notes {
  const { id, follows = [id], ladder } = laddered;
  const outcome = (["win", "lose"] as const).find(
    (each) => amongBets(layoutOf(view.table.rules), follows, view.notes.settled, each).length > 0,
  );
  return outcome ? movedOn(laddered, ladder[outcome], view) : view.notes;
}
