import "./history.css";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { tablePath } from "../../../core/protocol/addresses.ts";
import { roundNumberOf, type ThrowBeat } from "../../../core/table/beats.ts";
import { linkTo, setParameter } from "../../route.ts";
import { Announcer } from "../../stage/caption.tsx";
import { sceneOf } from "../../stage/scene.ts";
import { Button, Buttons } from "../../ui/controls/button.tsx";
import { Copyable } from "../../ui/copy.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import { words } from "../../words/index.ts";
import type { Session } from "../session.ts";

interface Props {
  readonly session: Session;
  /** One round, or a shooter's roll through several. */
  readonly throws: readonly ThrowBeat[];
  readonly onBack: () => unknown;
}

/** Some throws on a stage of their own, shown by the same code that showed them live. */
export function Replay({ session: { table, game, reader, venue }, throws, onBack }: Props): JSX.Element {
  const t = words().sheets;
  const start = throws[0]?.before ?? table;
  const [first, last] = [roundNumberOf(throws[0]), roundNumberOf(throws.at(-1))];
  // A replay has nobody's seat to send chips to.
  const scene = useMemo(() => sceneOf({ ...game, flights: () => [] }, start, reader), [game, throws, reader]);

  function play(): void {
    scene.past.value = [];
    scene.stage.jump(start);
    scene.stage.push(throws.map((beat) => ({ ...beat, madeAt: Date.now() })));
  }

  useEffect(() => {
    play();
    // The address names the round for as long as its replay is open, so that a reload shows it again.
    setParameter("round", String(start.seq));
    return () => {
      scene.stage.stop();
      setParameter("round", null);
    };
  }, [scene]);

  const link = `${linkTo(tablePath(start.id))}?round=${start.seq}`;
  const foot = (
    <Buttons>
      <Button onPress={onBack}>{words().goBack}</Button>
      <Button class="lit" onPress={play}>
        {t.history.again}
      </Button>
    </Buttons>
  );
  return (
    <Sheet title={t.history.round(first, last)} foot={foot}>
      <div class="replay felt">
        <game.Replay scene={scene} />
        <Announcer scene={scene} />
      </div>
      {venue.isOnline && first === last && (
        <Copyable text={link} label={t.invite.link} action={t.invite.copy} isRepeat />
      )}
    </Sheet>
  );
}
