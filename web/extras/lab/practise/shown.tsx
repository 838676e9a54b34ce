import type { JSX } from "preact";
import { differing } from "../../../../core/extras/lab/plan/practice.ts";
import { playerAt, tableAt, type WalkedSession } from "../../../../core/extras/lab/walk.ts";
import {
  type Explained,
  effectsText,
  endingText,
  type Subject,
} from "../../../../core/extras/lab/words/narration/practice.ts";
import { refusalText } from "../../../../core/words/refusal.ts";
import { Felt, MoreBets } from "../../../games/casino-craps/felt/felt.tsx";
import { Button } from "../../../ui/controls/button.tsx";
import { useFocus } from "../../../ui/hooks.ts";
import { openSheet, Sheet } from "../../../ui/sheet.tsx";
import { words } from "../../../words/index.ts";

/** What the strategy did and why, on a till slip like the table's receipts. */
export function Slip({ lines, isMiss = false }: { lines: readonly Explained[]; isMiss?: boolean }): JSX.Element {
  return (
    <div class={`marking-slip ${isMiss ? "missed" : ""}`} role="status">
      {lines.map(([what, why]) => (
        <p key={why}>
          <b>{what}</b> {why}
        </p>
      ))}
    </div>
  );
}

interface Props {
  readonly subject: Subject;
  readonly session: WalkedSession;
  readonly place: number;
  readonly situation: (chips: number) => JSX.Element;
  /** Undefined at the end of a session that was asked, where there is only the ending to show. */
  readonly onMove: ((place: number) => void) | undefined;
  readonly again: string;
  readonly onAgain: () => void;
}

/** The bets that the strategy makes for one throw, with its reasons. After the last throw, why the session is over. */
export function Shown({ subject, session, place, situation, onMove, again, onAgain }: Props): JSX.Element {
  const { t } = subject;
  const { more } = words().casino;
  const { length } = session.throws;
  const table = tableAt(session, place);
  const now = onMove && session.throws[place];
  const { bets, working, chips } = now?.laid ?? playerAt(table);
  const felt = {
    rules: table.rules,
    point: table.play.point,
    bets,
    working,
    lit: differing(playerAt(table).bets, bets),
  };
  const lines = now
    ? effectsText(subject, now.effects, (refusal) => refusalText(words(), refusal))
    : [endingText(subject, session)];
  const sideBets = (
    <Sheet title={more}>
      <MoreBets {...felt} />
    </Sheet>
  );
  return (
    <div class="practise shown">
      {situation(chips)}
      <Felt {...felt} />
      <Slip lines={lines} />
      {onMove && (
        <label class="throw-slider">
          {t.at(place, length)}
          <input
            type="range"
            max={length}
            value={place}
            onInput={({ currentTarget }) => onMove(currentTarget.valueAsNumber)}
          />
        </label>
      )}
      <div class="answers">
        {onMove && <Button onPress={() => openSheet(sideBets)}>{more}</Button>}
        {onMove && <Button onPress={place > 0 ? () => onMove(place - 1) : undefined}>{t.previous}</Button>}
        {/* The key keeps a run of taps on Next from passing straight over the ending. */}
        <Button
          key={!now}
          look="action"
          element={useFocus<HTMLButtonElement>(!now)}
          onPress={now ? () => onMove(place + 1) : onAgain}
        >
          {now ? t.next : again}
        </Button>
      </div>
    </div>
  );
}
