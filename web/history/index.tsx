import { words } from "../words/index.ts";
import "./history.css";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { openSheet } from "../parts/open-sheet.ts";
import { Segments } from "../parts/segments.tsx";
import { Sheet } from "../parts/sheet.tsx";
import { say } from "../parts/toast.tsx";
import type { Session } from "../table/session.ts";
import { RoundList } from "./list.tsx";
import { beatsBetween } from "./log.ts";
import { Plots } from "./plots.tsx";
import { Replay } from "./replay.tsx";
import { type Round, roundsIn } from "./rounds.ts";

export const history = (session: Session): JSX.Element => <History session={session} />;

function replay(session: Session, round: Round): JSX.Element {
  return <Replay session={session} round={round} onBack={() => openSheet(history(session))} />;
}

/** The round that the page's address names. The address then becomes the table's own again. */
export async function linkedRound(session: Session): Promise<JSX.Element> {
  const seq = Number.parseInt(new URLSearchParams(location.search).get("round")?.normalize("NFKC") ?? "", 10);
  window.history.replaceState(null, "", location.pathname);
  const { table } = session;
  const first =
    seq > 1 && seq <= table.seq ? await roundsIn(beatsBetween(session.scene.game.rules, table, seq - 1)).next() : null;
  if (first && !first.done) return replay(session, first.value);
  say(words().sheets.history.noRound);
  return history(session);
}

function History({ session }: { session: Session }): JSX.Element {
  const t = words().sheets.history;
  const plots = useSignal(false);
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
      {plots.value ? (
        <Plots session={session} />
      ) : (
        <RoundList session={session} onReplay={(round) => openSheet(replay(session, round))} />
      )}
    </Sheet>
  );
}
