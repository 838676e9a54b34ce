import "./list.css";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Button } from "../../ui/controls/button.tsx";
import { dateAndTime, words } from "../../words/index.ts";
import { RoundSummary } from "../round.tsx";
import type { Session } from "../session.ts";
import type { LogTail, Round } from "./rounds.ts";

export function ReadFailed({ onRetry }: { onRetry: () => unknown }): JSX.Element {
  const t = words().sheets;
  return (
    <>
      <p role="status">{t.refusals.unreachable}</p>
      <Button onPress={onRetry}>{t.history.retry}</Button>
    </>
  );
}

interface Props {
  readonly session: Session;
  readonly tail: LogTail;
  readonly onReplay: (round: Round) => unknown;
}

export function RoundList({ session, tail, onReplay }: Props): JSX.Element {
  const t = words().sheets.history;
  const { table } = session;
  const lastReplayed = useRef<HTMLButtonElement>(null);
  useEffect(() => tail.readNewer(), [tail, table.throws]);
  useEffect(() => {
    lastReplayed.current?.scrollIntoView({ block: "center" });
    lastReplayed.current?.focus();
  }, []);

  const rounds = tail.rounds(table);
  const state = tail.state.value;
  return (
    <>
      {rounds.length === 0 && state === "read" && <p>{words().noRounds}</p>}
      <ol class="rows">
        {rounds.map((round) => (
          <li key={round.number} class="round">
            <h3>
              {t.round(round.number)} <small>{dateAndTime(round.start.time)}</small>
            </h3>
            <Button
              label={t.replayRound(round.number)}
              onPress={() => onReplay(round)}
              element={round.number === tail.place ? lastReplayed : undefined}
            >
              {t.replay}
            </Button>
            <RoundSummary session={session} throws={round.throws} />
          </li>
        ))}
      </ol>
      {state === "reading" && rounds.length === 0 && <progress aria-label={t.rounds} />}
      {state === "failed" && <ReadFailed onRetry={() => (rounds.length > 0 ? tail.readOlder() : tail.readNewer())} />}
      {state !== "failed" && rounds.length > 0 && tail.read.value.from > 0 && (
        <Button onPress={() => tail.readOlder()}>{t.older}</Button>
      )}
    </>
  );
}
