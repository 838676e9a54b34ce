// Finds the bets that a table never accepts. Without this, a strategy that cannot bet would seem to cost nothing.
import type { Bet } from "../../../games/casino-craps/kinds.ts";
import { layoutOf } from "../../../games/casino-craps/layout.ts";
import type { CasinoRules, Situation } from "../../../games/casino-craps/state.ts";
import type { BetId } from "../../../table/table.ts";
import { FIRST_THROW, fixedStake, formulaOf, isLadder, rungsOf, sizingOf } from "./amounts.ts";
import { betsNamed, originOf } from "./bets.ts";
import type { BetRule, Playable } from "./format.ts";
import { mayApply, situationsOf } from "./situations.ts";

export interface RefusedBet {
  /** A bet, or a group if all of its bets are refused. */
  readonly bet: string;
  /** `closed` is a bet that is asked for only when it cannot be made, as Pass is with a point on. */
  readonly reason: "notHere" | "belowMinimum" | "aboveMaximum" | "closed" | "needsFlat";
}

/** How a table takes a strategy. A bet that one rule or rung gets down and another does not is in both. */
export interface Acceptance {
  readonly taken: ReadonlySet<BetId>;
  readonly refused: readonly RefusedBet[];
}

/** One bet that a rule asks to have up. */
interface AskedBet {
  readonly id: BetId;
  readonly bet: Bet;
  readonly isOpen: boolean;
  /** The table's limit that one of the bet's amounts breaks, and whether its first amount breaks one. */
  readonly outside: "belowMinimum" | "aboveMaximum" | undefined;
  readonly startsOutside: boolean;
}

function betsAskedBy(rule: BetRule, name: string, rules: CasinoRules, unit: number, when: Situation[]): AskedBet[] {
  return betsNamed(layoutOf(rules), [name]).flatMap(([id, bet]) => {
    const { min, max } = sizingOf(rules, bet, FIRST_THROW);
    const stakes = rungsOf(rule.amount).map((rung) =>
      formulaOf(rung, unit).varies ? min : fixedStake(rung, bet, unit),
    );
    if (!isLadder(rule.amount) && stakes[0] === 0) return [];
    const limits = stakes.map((stake): AskedBet["outside"] => {
      if (stake === 0) return undefined;
      if (max < min) return "aboveMaximum";
      return stake < min ? "belowMinimum" : undefined;
    });
    const isOpen = when.some((situation) => !bet.raise?.(situation));
    return [{ id, bet, isOpen, outside: limits.find(Boolean), startsOutside: Boolean(limits[0]) }];
  });
}

export function acceptanceOf(strategy: Playable, rules: CasinoRules, unit: number): Acceptance {
  const situations = [...situationsOf(rules.crapless).values()];
  const asked = strategy.rules.flatMap((rule) => {
    const when = situations.filter((situation) => mayApply(rule, situation));
    if (rule.do !== "bet" || when.length === 0) return [];
    return rule.on.map((name) => ({ name, requests: betsAskedBy(rule, name, rules, unit, when) }));
  });

  const layout = layoutOf(rules);
  const made = asked.flatMap(({ requests }) => requests).filter((each) => each.isOpen && !each.startsOutside);
  const flats = new Set(made.filter(({ bet }) => !bet.behind).map(({ id }) => id));
  const isUp = (id: BetId, bet = layout.get(id)): boolean => flats.has(id) || (!!bet && flats.has(originOf(id, bet)));
  const taken = new Set(made.filter(({ bet }) => !bet.behind || isUp(bet.behind.flat)).map(({ id }) => id));

  function reasonOf({ id, bet, isOpen, outside }: AskedBet): RefusedBet["reason"] | undefined {
    if (bet.behind && !isUp(bet.behind.flat)) return "needsFlat";
    // A rule that cannot raise a bet may still be there to lower it.
    return outside ?? (isOpen || taken.has(id) || isUp(id) ? undefined : "closed");
  }

  const refused = asked.flatMap(({ name, requests }): RefusedBet[] => {
    if (betsNamed(layout, [name]).length === 0) return [{ bet: name, reason: "notHere" }];
    const each = requests.flatMap((request) => {
      const reason = reasonOf(request);
      return reason ? [{ bet: request.id, reason }] : [];
    });
    if (each[0] && each.length === requests.length) return [{ ...each[0], bet: name }];
    // Odds on every number are meant for whichever numbers have a flat bet.
    return each.filter(({ reason }) => reason !== "needsFlat");
  });
  return { taken, refused: [...new Map(refused.map((each) => [each.bet, each])).values()] };
}

export const refusedBets = (strategy: Playable, rules: CasinoRules): readonly RefusedBet[] =>
  acceptanceOf(strategy, rules, rules.min ?? 1).refused;
