import "./countdown.css";
import type { JSX } from "preact";
import { words } from "../../words/index.ts";
import type { Live } from "../live.ts";

export const secondsUntil = (live: Live, time: number): number =>
  Math.max(0, Math.ceil((time - live.now.value) / 1000));

interface Props {
  readonly live: Live;
  readonly until: number;
  readonly label?: string | undefined;
}

/** With a `label` the countdown is a bar by itself, and without one a badge in the place of a seat's face. */
export function Countdown({ live, until, label }: Props): JSX.Element {
  const seconds = secondsUntil(live, until);
  return (
    <span class={`clock ${label ? "bar" : "badge"} ${seconds <= 10 ? "late" : ""}`} role="timer">
      {label && `${label} · `}
      {words().secondsLeft(seconds)}
    </span>
  );
}
