import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useCallback, useEffect } from "preact/hooks";
import type { Beat } from "../../core/table/beats.ts";
import { scoreOf } from "../../core/table/standings.ts";
import { playerOf, type Table } from "../../core/table/table.ts";
import { signed } from "../../core/words/numbers.ts";
import { say } from "../parts/toast.tsx";
import type { Session } from "../table/session.ts";
import { language, words } from "../words/index.ts";
import { beatsBetween } from "./log.ts";
import { type Round, roundsIn } from "./rounds.ts";

const ENTRIES_A_PAGE = 100;

/** The end of the log that has been read: every beat after entry `from`, and the whole rounds among them. */
interface Pages {
  readonly from: number;
  readonly beats: readonly Beat[];
  readonly rounds: readonly Round[];
}

async function collect<T>(items: AsyncIterable<T>): Promise<T[]> {
  const all: T[] = [];
  for await (const item of items) all.push(item);
  return all;
}

async function withOlder(session: Session, shown: Table, pages: Pages): Promise<Pages> {
  const from = Math.max(0, pages.from - ENTRIES_A_PAGE);
  const beats = [...(await collect(beatsBetween(session.scene.game.rules, shown, from, pages.from))), ...pages.beats];
  // The oldest round may have begun on the page before.
  const rounds = (await collect(roundsIn(beats))).slice(from > 0 ? 1 : 0).reverse();
  const older = { from, beats, rounds };
  return from > 0 && rounds.length === pages.rounds.length ? withOlder(session, shown, older) : older;
}

interface Props {
  readonly session: Session;
  readonly onReplay: (round: Round) => unknown;
}

export function RoundList({ session, onReplay }: Props): JSX.Element {
  const t = words().sheets.history;
  const pages = useSignal<Pages | null>(null);
  const readOlder = useCallback(async (): Promise<void> => {
    const shown = session.scene.stage.table.peek();
    try {
      pages.value = await withOlder(session, shown, pages.value ?? { from: shown.seq, beats: [], rounds: [] });
    } catch {
      say(words().unreachable);
    }
  }, [session, pages]);
  useEffect(() => void readOlder(), [readOlder]);

  if (!pages.value) return <progress aria-label={t.rounds} />;
  const { rounds, from } = pages.value;
  return (
    <>
      {rounds.length === 0 && <p>{t.none}</p>}
      <ol class="rows">
        {rounds.map((round) => (
          <Item key={round.seq} session={session} round={round} onReplay={onReplay} />
        ))}
      </ol>
      {from > 0 && (
        <div class="buttons">
          <button type="button" class="plain" onClick={readOlder}>
            {t.older}
          </button>
        </div>
      )}
    </>
  );
}

function Item({ session: { scene, reader }, round, onReplay }: Props & { round: Round }): JSX.Element {
  const t = words().sheets.history;
  const { game } = scene;
  const [first, last] = [round.throws[0], round.throws.at(-1)];
  const changes = (last?.after.players ?? []).flatMap((player) => {
    const before = first && playerOf(first.before, player.id);
    const change = scoreOf(game.rules, player) - (before ? scoreOf(game.rules, before) : 0);
    return change === 0 ? [] : `${player.name} ${signed(change)}`;
  });
  return (
    <li class="round">
      <h3>
        {t.round(round.number)}{" "}
        <small>{new Date(round.time).toLocaleTimeString(language(), { timeStyle: "short" })}</small>
      </h3>
      <button type="button" class="plain" aria-label={t.replayRound(round.number)} onClick={() => onReplay(round)}>
        {t.replay}
      </button>
      {round.throws.map((beat) => (
        <p key={beat.after.throws}>{game.narrate(beat, reader.value).text}</p>
      ))}
      {changes.length > 0 && <p class="changes">{changes.join(" · ")}</p>}
    </li>
  );
}
