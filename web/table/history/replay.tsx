import "./replay.css";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { tablePath } from "../../../core/protocol/addresses.ts";
import { linkTo, setParameter } from "../../route.ts";
import { Announcer } from "../../stage/caption.tsx";
import { sceneOf } from "../../stage/scene.ts";
import { Button, Buttons } from "../../ui/controls/button.tsx";
import { Copyable } from "../../ui/copy.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import { words } from "../../words/index.ts";
import type { Session } from "../session.ts";
import type { Round } from "./rounds.ts";

interface Props {
  readonly session: Session;
  readonly round: Round;
  readonly onBack: () => unknown;
}

/** One round on a stage of its own, by the same code that showed it live. */
export function Replay({ session: { game, reader, venue }, round, onBack }: Props): JSX.Element {
  const t = words().sheets;
  // A replay has nobody's seat to send chips to.
  const scene = useMemo(() => sceneOf({ ...game, flights: () => [] }, round.start, reader), [game, round, reader]);

  function start(): void {
    scene.past.value = [];
    scene.stage.jump(round.start);
    scene.stage.push(round.throws.map((beat) => ({ ...beat, madeAt: Date.now() })));
  }

  useEffect(() => {
    start();
    // The address names the round for as long as its replay is open, so that a reload shows it again.
    setParameter("round", String(round.start.seq));
    return () => {
      scene.stage.stop();
      setParameter("round", null);
    };
  }, [scene]);

  const link = `${linkTo(tablePath(round.start.id))}?round=${round.start.seq}`;
  const foot = (
    <Buttons>
      <Button onPress={onBack}>{t.history.title}</Button>
      <Button class="lit" onPress={start}>
        {t.history.again}
      </Button>
    </Buttons>
  );
  return (
    <Sheet title={t.history.round(round.number)} foot={foot}>
      <div class="replay felt">
        <game.Replay scene={scene} />
        <Announcer scene={scene} />
      </div>
      {venue.isOnline && <Copyable text={link} label={t.invite.link} action={t.invite.copy} isRepeat />}
    </Sheet>
  );
}
