import "./countdown.css";
import type { JSX } from "preact";
import { words } from "../words/index.ts";
import type { Company } from "./company.ts";

export const secondsUntil = (company: Company, time: number): number =>
  Math.max(0, Math.ceil((time - company.now.value) / 1000));

/** With a `label` it is a bar by itself, and without one a badge on a seat. */
export function Countdown({
  company,
  until,
  label,
}: {
  company: Company;
  until: number;
  label?: string | undefined;
}): JSX.Element {
  const seconds = secondsUntil(company, until);
  return (
    <span class={`clock ${label ? "bar" : "badge"} ${seconds <= 10 ? "late" : ""}`} role="timer">
      {label && `${label} · `}
      {words().secondsLeft(seconds)}
    </span>
  );
}
