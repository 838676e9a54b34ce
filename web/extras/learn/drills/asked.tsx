import "./asked.css";
import type { JSX } from "preact";
import { betOf, type DrillQuestion } from "../../../../core/extras/learn/drills/questions.ts";
import { askedIn } from "../../../../core/extras/learn/words/drills-narration.ts";
import type { DrillWords } from "../../../../core/extras/learn/words/en/drills.ts";
import { count } from "../../../../core/words/numbers.ts";
import { chipClass } from "../../../ui/pieces/chip.tsx";
import { Faces } from "../../../ui/pieces/dice.tsx";
import { words } from "../../../words/index.ts";

function whatItPays(t: DrillWords, question: DrillQuestion): string {
  const { commission, shares = 1 } = betOf(question);
  if (commission) return t.paysLessCommission;
  return shares > 1 ? t.paysLessShares : t.pays;
}

/** The question as a dealer would see it, and in words. */
export function Asked({ t, question }: { t: DrillWords; question: DrillQuestion }): JSX.Element {
  const { id, stake, dice } = question;
  return (
    <div class="asked">
      <div class="picture" aria-hidden="true">
        <p>
          {words().casino.bet(id)} <span class={chipClass(stake)}>{count(stake)}</span>
        </p>
        <Faces faces={dice} />
      </div>
      <p aria-live="polite" aria-atomic="true">
        {askedIn(t, words().casino, question)} <b>{whatItPays(t, question)}</b>
      </p>
    </div>
  );
}
