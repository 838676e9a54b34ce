import "./drills.css";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { DRILL_PATH, DRILLS_PATH } from "../../../../core/extras/learn/addresses.ts";
import { answered, type Drill, isRight, progressOf } from "../../../../core/extras/learn/drills/drill.ts";
import { betOf, type DrillQuestion, resultOf } from "../../../../core/extras/learn/drills/questions.ts";
import { withAnswer, withTime } from "../../../../core/extras/learn/drills/scores.ts";
import { askedIn, methodOf, receiptOf } from "../../../../core/extras/learn/words/drills-narration.ts";
import type { DrillWords } from "../../../../core/extras/learn/words/en/drills.ts";
import { count } from "../../../../core/words/numbers.ts";
import { path } from "../../../route.ts";
import { play, prepareSound } from "../../../stage/sound.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { useFocus } from "../../../ui/hooks.ts";
import { Icon } from "../../../ui/icon.tsx";
import { Chip } from "../../../ui/pieces/chip.tsx";
import { Faces } from "../../../ui/pieces/dice.tsx";
import { Screen } from "../../../ui/screen.tsx";
import { book, words } from "../../../words/index.ts";
import { Keypad } from "./keypad.tsx";
import { Chooser, Summary, savedDrill, scores, startDrill } from "./scores.tsx";

const drillWords = book({
  en: async () => (await import("../../../../core/extras/learn/words/en/drills.ts")).drills,
  ja: async () => (await import("../../../../core/extras/learn/words/ja/drills.ts")).drills,
});

export const books = [drillWords];

export default function Drills(): JSX.Element | null {
  const t = drillWords();
  const drill = savedDrill.value;
  const isDrilling = path.value === DRILL_PATH;
  useLayoutEffect(() => {
    if (isDrilling && !drill) startDrill();
  }, [isDrilling, drill]);
  if (!isDrilling) return <Chooser t={t} />;
  return drill && <Drilling t={t} drill={drill} />;
}

/** One drill, from its first question to its summary. */
function Drilling({ t, drill }: { t: DrillWords; drill: Drill }): JSX.Element {
  const { left, last } = progressOf(drill);
  const miss = drill.isExplaining ? last : undefined;
  const question = miss?.question ?? left[0];

  // The clock runs only while a question is open, so reading a receipt costs nothing.
  const askedAt = useRef(0);
  useEffect(() => {
    askedAt.current = performance.now();
  }, [drill]);

  useEffect(prepareSound, []);

  if (!question) return <Summary t={t} drill={drill} />;

  function answer(amount: number): void {
    const next = answered(drill, { amount, ms: Math.ceil(performance.now() - askedAt.current) });
    const { left, missed, ms } = progressOf(next);
    const scored = withAnswer(scores.value, !next.isExplaining);
    scores.value = left.length + missed.length === 0 ? withTime(scored, drill, ms) : scored;
    savedDrill.value = next;
    if (!next.isExplaining) play("chip", [1, 1.1, 0.95], 0.06);
  }

  const { length } = drill.questions;
  const done = length - left.length;
  return (
    <Screen title={t.title} back={DRILLS_PATH}>
      <div class="drilling">
        <div class="so-far">
          <p>{t.done(done, length)}</p>
          <progress aria-label={t.done(done, length)} max={length} value={done} />
          <p>
            {t.streak} <b data-tone="win">{count(scores.value.streak)}</b>
          </p>
        </div>
        <Asked t={t} question={question} />
        {miss ? (
          <Miss t={t} {...miss} />
        ) : (
          <Keypad t={t} onAnswer={answer}>
            {last && isRight(last.question, last.amount) && (
              <p key={done} class="paid">
                <Icon name="tick" /> {t.right(last.amount)}
              </p>
            )}
          </Keypad>
        )}
      </div>
    </Screen>
  );
}

function Miss({ t, question, amount }: { t: DrillWords; question: DrillQuestion; amount: number }): JSX.Element {
  function goOn(): void {
    savedDrill.value = savedDrill.value && { ...savedDrill.value, isExplaining: false };
  }
  return (
    <div class="miss">
      <div class="paper stack" role="alert">
        <h2>{t.wrong(resultOf(question).net, amount)}</h2>
        <p>{receiptOf(words().casino, question)}</p>
        <p>{methodOf(t, question)}</p>
        <p>{t.comesBack}</p>
      </div>
      <Button look="action" element={useFocus<HTMLButtonElement>()} onPress={goOn}>
        {t.next}
      </Button>
    </div>
  );
}

function whatItPays(t: DrillWords, question: DrillQuestion): string {
  const { commission, shares = 1 } = betOf(question);
  if (commission) return t.paysLessCommission;
  return shares > 1 ? t.paysLessShares : t.pays;
}

/** The question as a dealer would see it, and in words. */
function Asked({ t, question }: { t: DrillWords; question: DrillQuestion }): JSX.Element {
  const { id, stake, dice } = question;
  return (
    <div class="asked">
      <div class="picture" aria-hidden="true">
        <p>
          {words().casino.bet(id)} <Chip amount={stake} />
        </p>
        <Faces faces={dice} />
      </div>
      <p aria-live="polite" aria-atomic="true">
        {askedIn(t, words().casino, question)} <b data-tone="win">{whatItPays(t, question)}</b>
      </p>
    </div>
  );
}
