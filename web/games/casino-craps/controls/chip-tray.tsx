import "./tray.css";
import type { ComponentChildren, JSX } from "preact";
import type { BetLimits } from "../../../../core/table/choices.ts";
import { CHIPS, Chip } from "../../../ui/pieces/chip.tsx";
import { words } from "../../../words/index.ts";

const CHIPS_IN_TRAY = 4;

/** The tray's chips suit the starting rack. The one in hand is small enough for a first tap to bet just the minimum. */
export function trayFor({ chips, rules: { min } }: { chips: number; rules: BetLimits }): {
  chips: number[];
  inHand: number;
} {
  const usual = Math.max(0, CHIPS.filter((chip) => chip * 10 <= chips).length - CHIPS_IN_TRAY);
  const inHand = min ? CHIPS.findLastIndex((chip) => chip <= min) : usual + 1;
  const first = min ? Math.max(0, Math.min(inHand - 1, CHIPS.length - CHIPS_IN_TRAY)) : usual;
  return { chips: CHIPS.slice(first, first + CHIPS_IN_TRAY), inHand: CHIPS[inHand] ?? 1 };
}

/** A chip's value, or one of the two tools that share the chips' row. */
export type Tool = number | "down" | "info";

interface Props<T extends Tool> {
  readonly tools: readonly T[];
  readonly inHand: T;
  readonly onPick: (tool: T) => void;
  /** More buttons for the same row. */
  readonly children?: ComponentChildren;
}

const FACES = { down: "−", info: "?" };

export function ChipTray<T extends Tool>({ tools, inHand, onPick, children }: Props<T>): JSX.Element {
  const t = words().casino;
  const labelOf = (tool: Tool): string =>
    typeof tool === "number" ? t.chip(tool) : { down: t.takeDown, info: t.explain }[tool];
  const faceOf = (tool: Tool): JSX.Element =>
    typeof tool === "number" ? <Chip amount={tool} /> : <span class="tool">{FACES[tool]}</span>;
  return (
    <div class="chips">
      {tools.map((tool) => (
        <button
          key={tool}
          type="button"
          aria-label={labelOf(tool)}
          title={labelOf(tool)}
          data-place={tool === "down" ? tool : undefined}
          aria-pressed={tool === inHand}
          onClick={() => onPick(tool)}
        >
          {faceOf(tool)}
        </button>
      ))}
      {children}
    </div>
  );
}
