import "./teacher.css";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { steered } from "../../core/learn/following.ts";
import type { Step } from "../../core/learn/lessons.ts";
import type { LearnWords } from "../../core/words/en/learn.ts";
import type { Bettor } from "../games/casino-craps/bettor.ts";
import { closeSheet } from "../ui/open-sheet.ts";
import { say } from "../ui/toast.tsx";

interface Props {
  readonly t: LearnWords;
  readonly bettor: Bettor;
  readonly step: Step;
  /** The share of the lesson that is behind. */
  readonly done: number;
  readonly text: string;
}

/** A sum is hard to read when it breaks across two lines. */
const withWholeSums = (text: string): string => text.replace(/ ([×=]) /g, "\u00a0$1\u00a0");

function nudgeFor(t: LearnWords, step: Step): string {
  if (step.type !== "bet") return t.noBet;
  return step.amount > 0 ? t.tapLit : t.takeDownLit;
}

/** Lights the step's spot, and keeps the learner's chips to the script. */
function guide(t: LearnWords, bettor: Bettor, step: Step): void {
  bettor.lit.value = step.type === "bet" ? [step.id] : [];
  bettor.ghost.value = step.type === "bet" ? { bets: { [step.id]: step.amount } } : null;
  bettor.steer.value = (asked) => {
    const slip = steered(step, asked);
    // The spot may have been in a sheet, which would hide what is said next.
    if (slip) closeSheet();
    else say(nudgeFor(t, step));
    return slip;
  };
}

/** Takes the keyboard to the lit spot, which may be twenty tabs away. Returns the way to bring it back. */
function visitSpot(step: Step): (() => void) | undefined {
  const from = document.activeElement;
  const spot = step.type === "bet" && document.querySelector<HTMLElement>(`button[data-place="${step.id}"]`);
  if (!spot) return;
  spot.focus({ preventScroll: true });
  return () => {
    spot.blur();
    if (from instanceof HTMLElement) from.focus({ preventScroll: true });
  };
}

/** Stands in the coach's place, and says what the step is. */
export function Teacher({ t, bettor, step, done, text }: Props): JSX.Element {
  const card = useRef<HTMLDivElement>(null);
  const me = bettor.me.value;
  useLayoutEffect(() => guide(t, bettor, step), [t, bettor, step]);
  useLayoutEffect(() => visitSpot(step), [step]);
  // A nudge belongs to its step.
  useEffect(() => () => say(""), [step]);
  // With very large text the page scrolls, and the button that was just pressed is far below.
  useEffect(() => card.current?.scrollIntoView({ block: "nearest" }), [step]);
  return (
    <div class="teacher" ref={card}>
      <p aria-live="polite">{withWholeSums(text)}</p>
      <progress aria-label={t.progress} value={done} />
      <b data-place={me?.id}>{t.rack(me?.chips ?? 0)}</b>
    </div>
  );
}
