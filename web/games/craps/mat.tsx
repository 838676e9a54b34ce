import "./mat.css";
import type { JSX } from "preact";
import { TOTALS, verdictOf, waysToRoll } from "../../../core/games/craps/line.ts";
import { totalOf } from "../../../core/maths/dice.ts";
import { facesOf } from "../../../core/table/beats.ts";
import { isolated } from "../../../core/words/call.ts";
import type { CrapsTable } from "../../../core/words/narration/craps.ts";
import { Arena } from "../../stage/arena.tsx";
import { RecentThrows } from "../../stage/recent-throws.tsx";
import type { Scene } from "../../stage/scene.ts";
import { Surface } from "../../stage/surface.tsx";
import { watchingNote } from "../../table/controls/join.tsx";
import { ThrowMark } from "../../table/controls/throw-mark.tsx";
import type { Session } from "../../table/session.ts";
import { Puck } from "../../ui/pieces/chip.tsx";
import { words } from "../../words/index.ts";

/** Every total, with a stroke for each way to roll it, and what it would do now. */
function Totals({ point, thrown }: { point: number | null; thrown: number | undefined }): JSX.Element {
  const t = words().craps;
  return (
    <span class="totals">
      {TOTALS.map((total) => {
        const verdict = verdictOf(point, total);
        return (
          <span
            key={total}
            class={`${verdict ?? ""} ${total === thrown ? "thrown" : ""}`}
            style={{ "--ways": waysToRoll(total) }}
          >
            <b>{total}</b>
            <small>{(verdict === "win" || verdict === "lose") && t.verdicts[verdict]}</small>
            {total === point && <Puck on />}
          </span>
        );
      })}
    </span>
  );
}

function hintAt(session: Session): string {
  const me = session.me.value;
  return me ? words().craps.greeting(isolated(me.name)) : watchingNote(session);
}

export function Mat({ scene, session }: { scene: Scene<CrapsTable>; session?: Session }): JSX.Element {
  const t = words();
  const table = scene.stage.table.value;
  const toss = scene.stage.toss.value;
  // A replay ends on the throw that decided its game, and not on the next come-out.
  const { point } = (session ? table : (toss?.named?.before ?? table)).play;
  return (
    <Arena scene={scene} target={point ? t.craps.target(point) : t.craps.comeOut} hint={session ? hintAt(session) : ""}>
      <div class="mat" aria-hidden="true">
        <Totals point={point} thrown={toss?.named && totalOf(facesOf(toss.named))} />
        <Surface scene={scene} />
        <RecentThrows scene={scene} />
      </div>
      {session && <ThrowMark session={session} />}
    </Arena>
  );
}
