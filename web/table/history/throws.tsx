import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { readBeats } from "../../../core/client/past.ts";
import { type Beat, standingThrows, type ThrowBeat } from "../../../core/table/beats.ts";
import { Button } from "../../ui/controls/button.tsx";
import { useLoaded } from "../../ui/hooks.ts";
import { words } from "../../words/index.ts";
import type { Session } from "../session.ts";

/** The throws and undos of a log, as far as entry `seq`. */
interface Log {
  readonly seq: number;
  readonly beats: readonly Beat[];
}

const UNREAD: Log = { seq: 0, beats: [] };
const logs = new WeakMap<Session, Promise<Log>>();

/** Every standing throw that the table has shown. The log is read once, and from then on only what is new in it. */
export async function readThrows(session: Session): Promise<ThrowBeat[]> {
  const { client, table } = session;
  async function readOn(known = UNREAD): Promise<Log> {
    if (known.seq >= table.seq) return known;
    const beats = await readBeats(client, known.seq, table.seq);
    const kept = beats.filter((beat) => beat.throw || beat.events.some(({ type }) => type === "undone"));
    return { seq: table.seq, beats: [...known.beats, ...kept] };
  }
  const log = logs.get(session)?.then(readOn, () => readOn()) ?? readOn();
  logs.set(session, log);
  // One entry can hold several throws, and the later ones may still be rolling.
  return standingThrows((await log).beats.filter(({ after }) => after.throws <= table.throws));
}

interface Props {
  readonly session: Session;
  readonly children: (throws: readonly ThrowBeat[]) => ComponentChildren;
}

/** Draws its children from the table's throws, once there are some, and keeps them up to date. */
export function WithThrows({ session, children }: Props): JSX.Element {
  const t = words().sheets;
  const { throws: shown, lastThrow } = session.table;
  const retries = useSignal(0);
  const throws = useLoaded(() => readThrows(session), `${shown} ${lastThrow?.seq} ${retries.value}`);
  if (throws === undefined) return <progress aria-label={t.history.reading} />;
  if (throws) return <>{throws.length > 0 ? children(throws) : <p>{words().noRounds}</p>}</>;
  return (
    <>
      <p role="status">{t.refusals.unreachable}</p>
      <Button onPress={() => retries.value++}>{t.history.retry}</Button>
    </>
  );
}
