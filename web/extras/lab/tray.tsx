// The chips and the side bets that go with a felt that is edited away from any table.

import type { JSX } from "preact";
import { ChipTray } from "../../games/casino-craps/controls/chip-tray.tsx";
import { type FeltProps, MoreBets } from "../../games/casino-craps/felt/felt.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import { words } from "../../words/index.ts";
import { labWords } from "./words.ts";

export interface TrayProps {
  readonly chips: readonly number[];
  readonly inHand: number | "down";
  readonly onPick: (tool: number | "down") => void;
  /** Undefined when there is nothing to undo. */
  readonly onUndo: (() => void) | undefined;
  readonly onClear: () => void;
}

export function EditTray({ chips, inHand, onPick, onUndo, onClear }: TrayProps): JSX.Element {
  const t = words().casino;
  return (
    <ChipTray tools={[...chips, "down" as const]} inHand={inHand} onPick={onPick}>
      <button type="button" aria-disabled={!onUndo} onClick={onUndo}>
        <Icon name="undo" />
        {t.undo}
      </button>
      <button type="button" onClick={onClear}>
        <Icon name="close" />
        {t.clear}
      </button>
    </ChipTray>
  );
}

/** `current` is a function, since an open sheet is drawn again only by the signals that it reads itself. */
export function MoreSheet({ current }: { current: () => { felt: FeltProps; tray: TrayProps } }): JSX.Element {
  const t = labWords();
  const { felt, tray } = current();
  return (
    <Sheet title={t.builder.moreBets} done={t.done} foot={<EditTray {...tray} />}>
      <MoreBets {...felt} />
    </Sheet>
  );
}
