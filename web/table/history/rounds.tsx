import "./history.css";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { roundNumberOf, roundsOf, type ThrowBeat } from "../../../core/table/beats.ts";
import { Button } from "../../ui/controls/button.tsx";
import { dateAndTime, words } from "../../words/index.ts";
import { RoundSummary } from "../round.tsx";
import type { Session } from "../session.ts";

const ROUNDS_A_PAGE = 30;

interface Props {
  readonly session: Session;
  readonly throws: readonly ThrowBeat[];
  /** The number of the round that was last replayed, at which the list opens. */
  readonly replayed: number | undefined;
  readonly onReplay: (throws: readonly ThrowBeat[]) => unknown;
}

/** Every round, newest first. */
export function RoundList({ session, throws, replayed = Infinity, onReplay }: Props): JSX.Element {
  const t = words().sheets.history;
  const rounds = roundsOf(throws);
  const skipped = useSignal(Math.max(0, Math.min(rounds.length - ROUNDS_A_PAGE, replayed - 1)));
  const lastReplayed = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    lastReplayed.current?.scrollIntoView({ block: "center" });
    lastReplayed.current?.focus();
  }, []);

  const items = rounds.slice(skipped.value).map((round) => {
    const number = roundNumberOf(round[0]);
    return (
      <li key={number} class="round">
        <h3>
          {t.round(number)} <small>{dateAndTime(round[0]?.before.time ?? 0)}</small>
        </h3>
        <Button
          label={t.replayRound(number)}
          onPress={() => onReplay(round)}
          element={number === replayed ? lastReplayed : undefined}
        >
          {t.replay}
        </Button>
        <RoundSummary session={session} throws={round} />
      </li>
    );
  });
  return (
    <>
      <ol class="rows">{items.reverse()}</ol>
      {skipped.value > 0 && (
        <Button onPress={() => (skipped.value = Math.max(0, skipped.value - ROUNDS_A_PAGE))}>{t.older}</Button>
      )}
    </>
  );
}
