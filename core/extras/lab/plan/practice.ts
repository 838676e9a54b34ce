// "What do you bet now?" The moments come in the order of their session, since a strategy may remember all of it.
import { type Amounts, assuming, raiseByChip, withoutBet } from "../../../games/casino-craps/amounts.ts";
import { judgeSlip } from "../../../games/casino-craps/betting.ts";
import type { Faces } from "../../../maths/dice.ts";
import { isRefusal, type Refusal } from "../../../refusal.ts";
import type { BetId, Player } from "../../../table/table.ts";
import type { Setup } from "../setup.ts";
import type { RuleEffect } from "../strategy/advise.ts";
import type { Playable } from "../strategy/format.ts";
import type { WalkedThrow } from "../walk.ts";
import { leaves, playedAsWritten } from "./session.ts";

export interface Decision {
  readonly past: readonly WalkedThrow[];
  /** Its `before` is the question, and its `bets` are the answer. */
  readonly now: WalkedThrow;
}

/** The bets that were changed on the felt, or the choice to leave the table. */
export type Attempt = Amounts | "leave";

const differing = (one: Amounts, other: Amounts): BetId[] =>
  Object.keys({ ...one, ...other }).filter((id) => (one[id] ?? 0) !== (other[id] ?? 0));

/** Each time that the strategy moves a chip or leaves, and each time that it sits still after a bet was settled. */
export function momentsOf(strategy: Playable, setup: Setup, throws: readonly Faces[]): Decision[] {
  const played = [...playedAsWritten(strategy, setup, throws)];
  return played.flatMap((now, place) => {
    const acts = differing(now.before.bets, now.bets).length > 0 || leaves(now.effects);
    return acts || played[place - 1]?.results.length ? [{ past: played.slice(0, place), now }] : [];
  });
}

export const playerWith = ({ now }: Decision, bets: Amounts): Player => assuming(now.table, now.before, { bets });

/** The changes after a tap on a spot. A chip is snapped and judged as it is at a table. */
export function tapped(moment: Decision, changes: Amounts, id: BetId, tool: number | "down"): Amounts | Refusal {
  const { table, before } = moment.now;
  const change = tool === "down" ? withoutBet(table, id) : raiseByChip(table, playerWith(moment, changes), id, tool);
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
  /** The effects that explain the answer. */
  readonly causes: readonly RuleEffect[];
}

const lastOn = (id: BetId, effects: readonly RuleEffect[]): RuleEffect | undefined =>
  effects.findLast((effect) => effect.did === "bet" && effect.bet === id && !effect.refusal);

export function verdictOn(moment: Decision, attempt: Attempt): Marking {
  const { past, now } = moment;
  const stops = now.effects.filter(({ did }) => did === "stop");
  if (stops.length > 0) return { isRight: attempt === "leave", corrections: {}, isStill: false, causes: stops };

  const given = playerWith(moment, attempt === "leave" ? {} : attempt).bets;
  const wrong = attempt === "leave" ? [] : differing(given, now.bets);
  // A bet that should have been left alone is explained by the step that put it there.
  const standing = [...past, now].flatMap(({ effects }) => effects);
  const explained = wrong.length > 0 ? wrong : differing(now.before.bets, now.bets);
  return {
    isRight: attempt !== "leave" && wrong.length === 0,
    corrections: Object.fromEntries(wrong.map((id) => [id, now.bets[id] ?? 0])),
    isStill: explained.every((id) => !lastOn(id, now.effects)),
    causes: [
      ...now.effects.filter(({ did }) => did === "move"),
      ...explained.flatMap((id) => lastOn(id, now.bets[id] ? standing : now.effects) ?? []),
      ...now.effects.filter(({ did }) => did === "call"),
    ],
  };
}
