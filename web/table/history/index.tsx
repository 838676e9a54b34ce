import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { beatsBetween } from "../../../core/client/past.ts";
import type { Beat } from "../../../core/table/beats.ts";
import { setParameter } from "../../route.ts";
import { Segments } from "../../ui/controls/segments.tsx";
import { openSheet } from "../../ui/open-sheet.ts";
import { Sheet } from "../../ui/sheet.tsx";
import { say } from "../../ui/toast.tsx";
import { words } from "../../words/index.ts";
import type { Session } from "../session.ts";
import { RoundList } from "./list.tsx";
import { Plots } from "./plots.tsx";
import { Replay } from "./replay.tsx";
import { LogTail, type Round, roundsIn } from "./rounds.ts";

export const history = (session: Session, tail = new LogTail(session.client)): JSX.Element => (
  <History session={session} tail={tail} />
);

function replay(session: Session, round: Round, tail?: LogTail): JSX.Element {
  return <Replay session={session} round={round} onBack={() => openSheet(history(session, tail))} />;
}

async function roundFrom({ client, table }: Session, seq: number): Promise<Round | undefined> {
  const beats: Beat[] = [];
  for await (const page of beatsBetween(client, seq - 1, table.seq)) {
    beats.push(...page);
    if (roundsIn(beats, table).length > 1) break;
  }
  return roundsIn(beats, table)[0];
}

/** The round that the page's address names. */
export async function linkedRound(session: Session): Promise<JSX.Element> {
  const seq = Number.parseInt(new URLSearchParams(location.search).get("round")?.normalize("NFKC") ?? "", 10);
  const round = seq > 1 && seq <= session.table.seq ? await roundFrom(session, seq) : undefined;
  if (round) return replay(session, round);
  say(words().sheets.history.noRound);
  setParameter("round", null);
  return history(session);
}

function History({ session, tail }: { session: Session; tail: LogTail }): JSX.Element {
  const t = words().sheets.history;
  const plots = useSignal(false);
  function open(round: Round): void {
    tail.place = round.number;
    void openSheet(replay(session, round, tail));
  }
  return (
    <Sheet title={t.title}>
      <Segments
        label={t.view}
        options={[
          [false, t.rounds],
          [true, t.plots],
        ]}
        value={plots.value}
        onPick={(picked) => {
          plots.value = picked;
        }}
      />
      {plots.value ? <Plots session={session} /> : <RoundList session={session} tail={tail} onReplay={open} />}
    </Sheet>
  );
}
