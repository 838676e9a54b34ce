// "What do you bet now?" Every answer and every reason is what the strategy did when the session was played.
import { type Amounts, assuming, raiseByChip, withoutBet } from "../../../games/casino-craps/amounts.ts";
import { judgeSlip } from "../../../games/casino-craps/betting.ts";
import { boxNumbers, layoutOf } from "../../../games/casino-craps/layout.ts";
import { isWorking } from "../../../games/casino-craps/settle.ts";
import { facesMaking } from "../../../games/craps/line.ts";
import { isRefusal, type Refusal } from "../../../refusal.ts";
import type { BetId, Player } from "../../../table/table.ts";
import type { RuleEffect } from "../strategy/advise.ts";
import { asWritten, leaves, type WalkedSession, type WalkedThrow, walkFrom } from "../walk.ts";

/** The bets that were changed on the felt, or the choice to leave the table. */
export type Attempt = Amounts | "leave";

export const differing = (one: Amounts, other: Amounts): BetId[] =>
  Object.keys({ ...one, ...other }).filter((id) => (one[id] ?? 0) !== (other[id] ?? 0));

/** The places of the throws to ask about: where the strategy moves a chip, leaves, or sits still after a result. */
export function questionsIn(session: WalkedSession): number[] {
  return asWritten(session).flatMap(({ before, bets, effects }, place, throws) => {
    const acts = differing(before.bets, bets).length > 0 || leaves(effects);
    return acts || throws[place - 1]?.results.length ? [place] : [];
  });
}

export const playerWith = ({ table, before }: WalkedThrow, bets: Amounts): Player => assuming(table, before, { bets });

/** The changes after a tap on a spot. A chip is snapped and judged as it is at a table. */
export function tapped(now: WalkedThrow, changes: Amounts, id: BetId, tool: number | "down"): Amounts | Refusal {
  const { table, before } = now;
  const change = tool === "down" ? withoutBet(table, id) : raiseByChip(table, playerWith(now, changes), id, tool);
  const bets = { ...changes, ...change };
  const events = judgeSlip(table, before, { bets });
  return isRefusal(events) ? events : bets;
}

export interface Marking {
  readonly isRight: boolean;
  /** The bets that were wrong, as they should be. */
  readonly corrections: Amounts;
  /** No step moves the bets in question. */
  readonly isStill: boolean;
  /** The answer makes on a come-out a change that the strategy keeps for the point. */
  readonly isEarly: boolean;
  /** The effects that explain the answer. */
  readonly causes: readonly RuleEffect[];
}

const lastOn = (id: BetId, effects: readonly RuleEffect[]): RuleEffect | undefined =>
  effects.findLast((effect) => effect.did === "bet" && effect.bet === id && !effect.refusal);

/**
 * A hit that also makes the point leaves its bets off for the come-out, and a strategy presses them only when they work
 * again. A player who presses at once has done the same thing. This plays on to each point, and gives the effects that
 * the answer has anticipated, by their bets. Most points must agree, since a strategy may leave the point's number bare.
 */
function anticipated(now: WalkedThrow, given: Amounts): Map<BetId, RuleEffect> {
  const { table, before, laid } = now;
  const isOff = (id: BetId): boolean => {
    const bet = layoutOf(table.rules).get(id);
    return bet !== undefined && !isWorking(bet, laid.working[id], table.play);
  };
  if (table.play.point !== null || !Object.keys(before.bets).some(isOff)) return new Map();

  const pointsOn = boxNumbers(table.rules).flatMap((point) => {
    const dice = facesMaking(point);
    return [...walkFrom(now, [dice, dice])].slice(1);
  });
  const found = differing(given, now.bets).flatMap((id) => {
    const agreeing = pointsOn.filter(({ bets }) => (bets[id] ?? 0) === (given[id] ?? 0));
    const effect = isOff(id) && 2 * agreeing.length > pointsOn.length && lastOn(id, agreeing[0]?.effects ?? []);
    return effect ? [[id, effect] as const] : [];
  });
  return new Map(found);
}

/** Marks an answer to the throw `now`, which follows the throws `past`. */
export function mark(past: readonly WalkedThrow[], now: WalkedThrow, attempt: Attempt): Marking {
  const effectsThat = (did: RuleEffect["did"]): RuleEffect[] => now.effects.filter((effect) => effect.did === did);
  if (leaves(now.effects)) {
    return {
      isRight: attempt === "leave",
      corrections: {},
      isStill: false,
      isEarly: false,
      causes: effectsThat("stop"),
    };
  }

  const given = attempt === "leave" ? now.bets : playerWith(now, attempt).bets;
  const early = anticipated(now, given);
  const wrong = differing(given, now.bets).filter((id) => !early.has(id));
  const isEarly = wrong.length === 0 && early.size > 0;
  const explained = wrong.length > 0 ? wrong : differing(now.before.bets, now.bets);
  // A bet that should have been left alone is explained by the step that put it there.
  const standing = [...past, now].flatMap(({ effects }) => effects);
  return {
    isRight: attempt !== "leave" && wrong.length === 0,
    corrections: Object.fromEntries(wrong.map((id) => [id, now.bets[id] ?? 0])),
    isStill: !isEarly && explained.every((id) => !lastOn(id, now.effects)),
    isEarly,
    causes: [
      ...effectsThat("move"),
      ...explained.flatMap((id) => lastOn(id, now.bets[id] ? standing : now.effects) ?? []),
      ...(isEarly ? early.values() : []),
      ...effectsThat("call"),
    ],
  };
}
