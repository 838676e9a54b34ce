import type { JSX } from "preact";

/** Warnings about a strategy's figures. `of` names the strategy, where several are shown. */
export function Cautions({ lines, of }: { lines: readonly string[]; of?: string }): JSX.Element | null {
  if (lines.length === 0) return null;
  return (
    <p class="lab-caution">
      {of && <b>{of}: </b>}
      {lines.join(" ")}
    </p>
  );
}
