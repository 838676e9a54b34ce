import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isFinished } from "../../../core/table/table.ts";
import { Button, Link } from "../../ui/controls/button.tsx";
import { words } from "../../words/index.ts";
import type { Session } from "../session.ts";
import { show } from "../show.ts";
import { nextPathAt } from "../venue.ts";
import { FacePad, useTypedFaces } from "./face-pad.tsx";
import { Foot } from "./foot.tsx";
import { Join } from "./join.tsx";
import type { Prompt } from "./prompt.ts";
import { useSpaceKey } from "./space-key.ts";

interface Props {
  readonly session: Session;
  readonly prompt: Prompt;
  /** The row above the action button, and the buttons on either side of it. */
  readonly children?: ComponentChildren;
  readonly left?: ComponentChildren;
  readonly right?: ComponentChildren;
  readonly betsBetweenThrows?: boolean;
}

/** What this browser can do at the table now. */
export function Controls({ session, prompt, children, left, right, betsBetweenThrows = false }: Props): JSX.Element {
  const t = words();
  const me = session.me.value;
  const { table, scene } = session;
  const isEntered = !table.fair && !session.guided?.script;
  // The pad opens by itself unless there are bets to make between throws, which it would hide.
  const toggledAt = useSignal(-1);
  const toggle = (): void => {
    toggledAt.value = toggledAt.value === table.throws ? -1 : table.throws;
  };
  const action = useRef<HTMLButtonElement>(null);
  useSpaceKey(action);
  const faces = useTypedFaces(session, isEntered);
  const hasPad = useRef(false);
  const isAway = me?.status === "away";
  const isBusy = scene.stage.busy.value;
  useLayoutEffect(() => {
    scene.onThrow.value = me && prompt.throws && !(isEntered || isAway || isBusy) ? prompt.act : undefined;
  });

  const next = isFinished(table) && nextPathAt(session.venue, table);
  if (next) {
    return (
      <Foot tray={<p>{t.movedOn}</p>}>
        <Link look="action" to={next}>
          {t.follow}
        </Link>
      </Foot>
    );
  }
  if (!me) return <Join session={session} />;
  if (session.isAtPodium && !scene.stage.busy.value) {
    return (
      <Foot tray={<p>{t.matchOver}</p>}>
        <Button onPress={() => session.playOn()}>{t.playOn}</Button>
        <Button look="action" onPress={() => show(session, "standings")}>
          {t.seeResult}
        </Button>
      </Foot>
    );
  }

  const isDue = isEntered && !isAway && prompt.throws;
  // The pad stays while its throw is shown, since the next may be entered already.
  if (!isBusy) hasPad.current = !!isDue && (toggledAt.value === table.throws) === betsBetweenThrows;
  if (hasPad.current || faces.value.length > 0) return <FacePad session={session} faces={faces} onClose={toggle} />;

  let shown = isDue ? { label: t.enter, act: toggle } : prompt;
  if (isBusy) shown = { label: t.skip, act: () => scene.stage.skip() };
  else if (isAway) shown = { label: t.back, act: () => session.seats.sit(me.name, session.seats.tokens.value[me.id]) };
  return (
    <Foot tray={isAway ? <p>{t.wereAway}</p> : children}>
      {left}
      <Button look="action" changes element={action} onPress={shown.act}>
        {shown.label}
      </Button>
      {right}
    </Foot>
  );
}
