import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { sheet } from "../parts/open-sheet.ts";
import { Toast } from "../parts/toast.tsx";
import { PACES } from "../stage/pace.ts";
import { pace } from "../stage/scene.ts";
import { words } from "../words/index.ts";
import { followRematch } from "./arrive.ts";
import { Announcer } from "./caption.tsx";
import { Company } from "./company.ts";
import { startCues } from "./cues.ts";
import { Rail } from "./rail.tsx";
import { Seats } from "./seats.tsx";
import type { Session } from "./session.ts";

export function Room({ session }: { session: Session }): JSX.Element {
  const company = useMemo(() => new Company(session), [session]);
  useEffect(() => () => company.close(), [company]);
  useEffect(() => startCues(session), [session]);
  const { Board } = session.scene.game;
  return (
    <div class="room" data-game={session.table.game} style={{ "--pace": PACES[pace.value] }}>
      <Rail session={session} company={company} />
      <main class="felt">
        <Notices session={session} company={company} />
        <Seats session={session} company={company} />
        <Board session={session} />
        <Announcer scene={session.scene} />
        {sheet.value ?? <Toast />}
      </main>
    </div>
  );
}

function Notices({ session, company }: { session: Session; company: Company }): JSX.Element {
  const alarm = session.feed.alarm.value;
  return (
    <div class="notices">
      <div role="alert">{alarm && <p class="alarm">{words().alarm(words().faults[alarm.fault], alarm.seq)}</p>}</div>
      <div role="status">{company.lost.value && <p class="toast lost">{words().reconnecting}</p>}</div>
      {session.table.rematch && (
        <p class="notice">
          {words().movedOn}
          <button type="button" class="plain" onClick={() => followRematch(session)}>
            {words().follow}
          </button>
        </p>
      )}
    </div>
  );
}
