import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { steered } from "../../../core/extras/learn/course.ts";
import type { Task } from "../../../core/extras/learn/lessons.ts";
import type { LearnWords } from "../../../core/extras/learn/words/en/index.ts";
import type { Bettor } from "../../games/casino-craps/bettor.ts";
import type { Tool } from "../../games/casino-craps/controls/chip-tray.tsx";
import { closeSheet, sheet } from "../../ui/sheet.tsx";
import { say } from "../../ui/toast.tsx";

interface Props {
  readonly t: LearnWords;
  readonly bettor: Bettor;
  readonly task: Task;
  /** The share of the lesson that is behind. */
  readonly done: number;
  readonly text: string;
}

/** Keeps each sum on one line with no-break spaces, since a broken sum is hard to read. */
const withWholeSums = (text: string): string => text.replace(/ ([×=]) /g, "\u00a0$1\u00a0");

function nudgeFor(t: LearnWords, task: Task): string {
  if (task.type !== "bet") return t.noBet;
  return task.amount > 0 ? t.tapLit : t.takeDownLit;
}

/** Lights the task's spot, and keeps the learner's chips to the script. */
function guide(t: LearnWords, bettor: Bettor, task: Task): void {
  bettor.lit.value = task.type === "bet" ? [task.id] : [];
  bettor.ghost.value = task.type === "bet" ? { bets: { [task.id]: task.amount } } : null;
  bettor.steer.value = (asked) => {
    const slip = steered(task, asked);
    // The spot may have been in a sheet, which would hide what is said next.
    if (slip) closeSheet();
    else say(nudgeFor(t, task));
    return slip;
  };
}

/** The control to press next. The teacher gives it the focus, since it may be fifty presses of Tab away. */
function controlFor(task: Task, tool: Tool): HTMLElement | null {
  const within = document.querySelector("dialog") ?? document;
  const at = (place: string): HTMLElement | null => within.querySelector(`button[data-place="${place}"]`);
  if (task.type !== "bet") return document.querySelector("button.action");
  if (task.amount === 0 && tool !== "down") return at("down");
  return at(task.id) ?? at("more");
}

/** Stands in the coach's place, and says what the task is. */
export function Teacher({ t, bettor, task, done, text }: Props): JSX.Element {
  const card = useRef<HTMLDivElement>(null);
  const me = bettor.me.value;
  const tool = bettor.tool.value;
  useLayoutEffect(() => guide(t, bettor, task), [t, bettor, task]);
  useEffect(() => controlFor(task, tool)?.focus({ preventScroll: true }), [task, tool, sheet.value]);
  // A nudge about the last task would be wrong for the next, so it is cleared.
  useEffect(() => () => say(""), [task]);
  // With very large text the page scrolls, and the new task's words would be out of sight above the button.
  useEffect(() => card.current?.scrollIntoView({ block: "nearest" }), [task]);
  return (
    <div class="paper teacher" ref={card}>
      <p aria-live="polite">{withWholeSums(text)}</p>
      <progress aria-label={t.progress} value={done} />
      <b data-place={me?.id}>{t.rack(me?.chips ?? 0)}</b>
    </div>
  );
}
