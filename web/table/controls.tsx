import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { CLOCK, PATIENCE_MS } from "../../worker/rules/limits.ts";
import { type Player, playerOf } from "../../worker/rules/table.ts";
import { rememberName, usualName } from "../name.ts";
import { Field } from "../parts/field.tsx";
import { sheet } from "../parts/open-sheet.ts";
import { useLoaded } from "../parts/use-loaded.ts";
import { words } from "../words/index.ts";
import type { Session } from "./session.ts";

/** What the action button says and does. With no `act` it only says why there is nothing to do. */
export interface Prompt {
  readonly label: string;
  readonly act?: () => unknown;
  /** It asks for a throw, which with real dice means entering the faces. */
  readonly throws?: true;
}

/** Where no clock will end a wait, the button offers to, once it has gone on long enough. */
export function waitingPrompt(session: Session): Prompt {
  const { table } = session;
  const awaited = session.awaited.flatMap((id) => playerOf(table, id) ?? []);
  const patience = session.leader()?.id === table.host ? CLOCK.usual * 1000 : PATIENCE_MS;
  const isLate = ({ id }: Player): boolean => session.now.value - (table.wait?.on[id] ?? Infinity) >= patience;
  const late = table.wait?.deadline === null ? awaited.find(isLate) : undefined;
  if (late && !session.mine.value.includes(late))
    return { label: words().goOnWithout(late.name), act: () => session.remove(late.id) };
  return { label: words().waitingFor(awaited.map((player) => player.name)) };
}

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
        <Action prompt={shown} />
        {right}
      </div>
    </div>
  );
}

function Action({ prompt }: { prompt: Prompt }): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => spacePresses(() => button.current?.click()), []);
  // `disabled` would drop the keyboard's focus each time that the turn passes.
  return (
    <button ref={button} type="button" class="action" aria-disabled={!prompt.act} onClick={() => prompt.act?.()}>
      {prompt.label}
    </button>
  );
}

/** Space is the action button, except on a control that was reached by keyboard, where it has its usual meaning. */
function spacePresses(press: () => void): () => void {
  const stop = new AbortController();
  let pointedAt: Element | null = null;
  const onPointer = ({ target }: Event): void => {
    pointedAt = target instanceof Element ? target.closest("button") : null;
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.key === "Tab") pointedAt = null;
    if (event.key !== " " || sheet.value || (event.target !== document.body && event.target !== pointedAt)) return;
    event.preventDefault();
    if (event.type === "keydown" && !event.repeat) press();
  };
  addEventListener("pointerdown", onPointer, stop);
  addEventListener("keydown", onKey, stop);
  addEventListener("keyup", onKey, stop);
  return () => stop.abort();
}

function Join({ session }: { session: Session }): JSX.Element {
  const before = playerOf(session.table, Object.keys(session.tokens.value)[0]);
  const name = useSignal(before?.name ?? usualName());
  async function sit(event: Event): Promise<void> {
    event.preventDefault();
    if (await session.sit(name.value, before?.id)) rememberName(name.value);
  }
  return (
    <form class="controls" onSubmit={sit}>
      <div class="tray">
        <Field label={words().yourName} text={name} />
      </div>
      <div class="actions">
        <button type="submit" class="action">
          {words().sitDown}
        </button>
      </div>
    </form>
  );
}
