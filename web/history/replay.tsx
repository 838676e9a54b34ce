import type { JSX } from "preact";
import { useCallback, useEffect, useMemo } from "preact/hooks";
import { Sheet } from "../parts/sheet.tsx";
import { linkTo } from "../route.ts";
import { Copyable } from "../sheets/copy.tsx";
import { sceneOf } from "../stage/scene.ts";
import { Announcer } from "../table/caption.tsx";
import type { Session } from "../table/session.ts";
import { words } from "../words/index.ts";
import type { Round } from "./rounds.ts";

interface Props {
  readonly session: Session;
  readonly round: Round;
  readonly onBack: () => unknown;
}

/** One round on a stage of its own, by the same code that showed it live. */
export function Replay({ session, round, onBack }: Props): JSX.Element {
  const t = words().sheets;
  const { game } = session.scene;
  // A replay has nobody's seat to send chips to.
  const scene = useMemo(
    () => sceneOf({ ...game, flights: () => [] }, session.table, () => session.reader.value),
    [game, session],
  );
  const start = useCallback((): void => {
    scene.stage.jump(round.throws[0]?.before ?? session.table);
    scene.stage.push(round.throws.map((beat) => ({ ...beat, madeAt: Date.now() })));
  }, [scene, round, session]);
  useEffect(() => {
    start();
    return () => scene.stage.stop();
  }, [scene, start]);

  return (
    <Sheet title={t.history.round(round.number)}>
      <div class="replay felt">
        <game.Arena scene={scene} />
        <Announcer scene={scene} />
      </div>
      <div class="buttons">
        <button type="button" class="action" onClick={start}>
          {t.history.again}
        </button>
        <button type="button" class="plain" onClick={onBack}>
          {t.history.title}
        </button>
      </div>
      <Copyable text={`${linkTo(session.id)}?round=${round.seq}`} label={t.invite.link} action={t.invite.copy} />
    </Sheet>
  );
}
