import type { Refusal } from "../../../../refusal.ts";
import { count, signed } from "../../../../words/numbers.ts";
import { MOST } from "../../limits.ts";
import type { Marking } from "../../plan/practice.ts";
import type { RuleEffect } from "../../strategy/advise.ts";
import type { Strategy } from "../../strategy/format.ts";
import { leaves, type WalkedSession } from "../../walk.ts";
import type { PracticeWords } from "../en/plan.ts";
import { reasonFor } from "./index.ts";
import { amountsText, betsText, type Wording } from "./layout.ts";

/** A strategy, and the words to speak of it in. */
export interface Subject {
  readonly t: PracticeWords;
  readonly wording: Wording;
  readonly strategy: Strategy;
}

/** What happened, and why. */
export type Explained = readonly [what: string, why: string];

function verdictText({ t, wording }: Subject, { isRight, corrections, causes }: Marking): string {
  const ids = Object.keys(corrections).sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  if (isRight) return t.right;
  if (ids.length === 0) return leaves(causes) ? t.shouldLeave : t.shouldStay;
  const [up, down] = [ids.filter((id) => corrections[id]), ids.filter((id) => !corrections[id])];
  const parts = amountsText(wording, up, (id) => count(corrections[id] ?? 0));
  if (down.length > 0) parts.push(t.nothingOn(betsText(wording, down)));
  return t.shouldBe(wording.words.system.together(parts));
}

export function markingText(subject: Subject, marking: Marking): Explained {
  const { t, wording, strategy } = subject;
  const reasons = new Set(marking.causes.map((cause) => reasonFor(wording, strategy, cause)));
  if (marking.isStill) reasons.add(t.noStep);
  if (marking.isEarly) reasons.add(t.early);
  return [verdictText(subject, marking), [...reasons].join(" ")];
}

function effectText({ t, wording }: Subject, effect: RuleEffect, whyRefused: (refusal: Refusal) => string): string {
  const { bet: nameOf } = wording.words.rules;
  switch (effect.did) {
    case "bet": {
      const made = effect.amount ? t.bet(nameOf(effect.bet), effect.amount) : t.tookDown(nameOf(effect.bet));
      if (effect.refusal) return t.passedOver(made, whyRefused(effect.refusal));
      return t.did(effect.asked ? t.capped(made, effect.asked) : made);
    }
    case "call":
      return t.did(t.called(nameOf(effect.bet), effect.working));
    case "count":
      return t.did(t.counted(effect.counter, effect.value));
    case "move":
      return t.moved;
    case "stop":
      return t.stopped;
  }
}

/** All that a strategy did before one throw. Effects that have the same reason share a line. */
export function effectsText(
  subject: Subject,
  effects: readonly RuleEffect[],
  whyRefused: (refusal: Refusal) => string,
): Explained[] {
  const byReason = new Map<string, string[]>();
  for (const effect of effects) {
    const reason = reasonFor(subject.wording, subject.strategy, effect);
    byReason.set(reason, [...(byReason.get(reason) ?? []), effectText(subject, effect, whyRefused)]);
  }
  return effects.length > 0 ? [...byReason].map(([why, what]) => [what.join(" "), why]) : [["", subject.t.noStep]];
}

export function endingText({ t, wording, strategy }: Subject, { throws, ending }: WalkedSession): Explained {
  const { why, place, effect } = ending;
  const net = throws.at(-1)?.player.net ?? 0;
  if (effect?.did === "bet")
    return [t.short, t.cannotPay(place + 1, t.bet(wording.words.rules.bet(effect.bet), effect.amount))];
  if (effect) return [t.left(signed(net)), reasonFor(wording, strategy, effect)];
  if (why === "goal") return [t.over, t.reached];
  return [t.over, place < MOST.steps ? t.played(place) : t.tooLong(place)];
}
