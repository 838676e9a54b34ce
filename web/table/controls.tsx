import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { playerOf } from "../../core/table/table.ts";
import { rememberName, usualName } from "../name.ts";
import { Field } from "../parts/field.tsx";
import { say } from "../parts/toast.tsx";
import { useLoaded } from "../parts/use-loaded.ts";
import { words } from "../words/index.ts";
import { Action, notePress } from "./action.tsx";
import type { Prompt } from "./prompt.ts";
import type { Session } from "./session.ts";

interface Props {
  readonly session: Session;
  readonly prompt: Prompt;
  /** The row above the action button, and the buttons on either side of it. */
  readonly children?: ComponentChildren;
  readonly left?: ComponentChildren;
  readonly right?: ComponentChildren;
  readonly betsBetweenThrows?: boolean;
}

/** The foot of the table. It keeps its height whatever it holds, so that the action button never moves. */
export function Controls({ session, prompt, children, left, right, betsBetweenThrows = false }: Props): JSX.Element {
  const me = session.me.value;
  const { table, scene } = session;
  // The pad opens by itself unless there are bets to make between throws, which it would hide.
  const toggledAt = useSignal(-1);
  const toggle = (): void => {
    toggledAt.value = toggledAt.value === table.throws ? -1 : table.throws;
  };
  const FacePad = useLoaded(async () => (table.fair ? null : (await import("./face-pad.tsx")).FacePad));
  if (!me) return <Join session={session} />;

  const away = me.status === "away";
  let shown = prompt;
  if (scene.stage.busy.value) shown = { label: words().skip, act: () => scene.stage.skip() };
  else if (away) shown = { label: words().back, act: () => session.sit(me.name, me.id) };
  else if (prompt.throws && !table.fair) {
    if (FacePad && (toggledAt.value === table.throws) === betsBetweenThrows)
      return <FacePad session={session} onClose={toggle} />;
    shown = { label: words().enter, act: toggle };
  }
  return (
    <div class="controls">
      <div class="tray">{away ? <p>{words().wereAway}</p> : children}</div>
      <div class="actions">
        {left}
        <Action class="action" prompt={shown} />
        {right}
      </div>
    </div>
  );
}

function Join({ session }: { session: Session }): JSX.Element {
  const before = playerOf(session.table, Object.keys(session.tokens.value)[0]);
  const name = useSignal(before?.name ?? usualName());
  useEffect(() => (before ? say(words().unseated) : undefined), [before?.id]);
  async function sit(event: Event): Promise<void> {
    event.preventDefault();
    say("");
    if (await session.sit(name.value, before?.id)) rememberName(name.value);
  }
  return (
    <form class="controls" onSubmit={sit}>
      <div class="tray">
        <Field label={words().yourName} text={name} />
      </div>
      <div class="actions">
        <button type="submit" class="action" onClick={notePress}>
          {words().sitDown}
        </button>
      </div>
    </form>
  );
}
