// A group's steps as a ladder on each of its bets, and the stakes that playing those ladders gives.
import type { Amounts } from "../../../games/casino-craps/amounts.ts";
import type { Bet } from "../../../games/casino-craps/kinds.ts";
import { layoutOf } from "../../../games/casino-craps/layout.ts";
import type { Faces } from "../../../maths/dice.ts";
import { same } from "../../../maths/same.ts";
import type { BetId } from "../../../table/table.ts";
import { MOST } from "../limits.ts";
import type { Stakes } from "../setup.ts";
import { isLadder, stakeOfUnits, unitOn } from "../strategy/amounts.ts";
import { EVERY_BET } from "../strategy/bets.ts";
import type { BetRule, LadderMove, Press, Rule, Sum } from "../strategy/format.ts";
import { walk } from "../walk.ts";
import type { Go, Group } from "./format.ts";
import { afterIn, betsIn, goesApart, isLayout, layoutOfStep, PAIR, watchedIn } from "./group.ts";

/** Chips are bet as they are written. With a `min` they scale, and a proper stake then stays a proper one. */
function sumOf(id: BetId, chips: number, min: number | undefined, rises: boolean): Sum {
  const bet = EVERY_BET.get(id) as Bet;
  const terms = min && chips ? { units: chips / unitOn(bet, min) } : { chips };
  return stakeOfUnits(bet, chips, 1) === chips && (min || !rises) ? terms : { ...terms, round: "none" };
}

export const moveOf = (go: Go): LadderMove => (go === "again" ? "reset" : go === "sit-out" ? 0 : go);

export function amountOf(group: Group, id: BetId, min: number | undefined): Pick<BetRule, "amount" | "follows"> {
  const { loop, steps } = group;
  const watched = watchedIn(group);
  const sumAt = (layout: Amounts): Sum => sumOf(id, layout[id] ?? 0, min, loop === "rise");
  const first = sumAt(layoutOfStep(group, 0));
  const ladder = steps.map((step): Sum | Press => {
    if (isLayout(step)) return sumAt(step);
    return (step === "press-6-8" ? PAIR : watched).includes(id) ? step : "same";
  });
  if (ladder.every((rung) => rung === "same" || same(rung, first))) return { amount: first };

  const { hit, loss } = afterIn(group);
  const amount = { ladder, win: moveOf(hit), lose: moveOf(loss), ...(loop && { top: loop }) };
  if (!goesApart(group)) return same(watched, [id]) ? { amount } : { amount, follows: watched };
  // A bet whose hits do not count is moved only by what moves every bet, such as a count of throws.
  if (!watched.includes(id)) return { amount: { ...amount, win: 0, lose: 0 } };
  return steps.includes("press-6-8") && PAIR.includes(id) ? { amount, follows: [...PAIR] } : { amount };
}

/** The bets that a step changes, with their stakes at that step and at the step before. */
export interface StepChange {
  readonly index: number;
  readonly stakes: Amounts;
  readonly before: Amounts;
  /** Where only one of the bets moves at a time, the one that stands for them all. */
  readonly example?: BetId | undefined;
}

/** A throw that sets no point, and loses no bet that stays up. */
const ELEVEN: Faces = [5, 6];

/**
 * The chips that a group asks for at each of its steps, and at so many steps past the last. They are found by playing
 * the group's ladders at the table, a rung higher on each throw, so at a press every bet is shown pressed.
 */
export function stepStakes(group: Group, min: number | undefined, rules: Stakes["rules"], beyond = 0): Amounts[] {
  const bets = betsIn(group);
  const betting = bets.map((id): Rule => {
    const { amount } = amountOf(group, id, min);
    return { do: "bet", on: [id], amount: isLadder(amount) ? { ...amount, win: 0, lose: 0 } : amount };
  });
  const climbing = { rules: [...betting, { do: "move", on: bets, by: 1 } satisfies Rule] };
  const throws = new Array<Faces>(group.steps.length + beyond).fill(ELEVEN);
  return [...walk(climbing, { chips: MOST.chips, rules }, throws)].map(({ effects, bets: up }, step) => {
    // A bet that the table refuses has an effect too. One that the table lacks has none, and is given as written.
    const asked = new Map(effects.flatMap((effect) => (effect.did === "bet" ? [[effect.bet, effect.amount]] : [])));
    const chipsOn = (id: BetId): number =>
      asked.get(id) ?? (layoutOf(rules).has(id) ? up : layoutOfStep(group, step))[id] ?? 0;
    return Object.fromEntries(bets.filter(chipsOn).map((id) => [id, chipsOn(id)]));
  });
}
