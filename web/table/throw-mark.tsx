import type { JSX } from "preact";
import { Icon } from "../parts/icon.tsx";
import { words } from "../words/index.ts";
import type { Session } from "./session.ts";
import { show } from "./show.ts";

/** Beside the dice: the tick of a fair throw, or the way to take back an entered one. */
export function ThrowMark({ session }: { session: Session }): JSX.Element | null {
  const { table, mine, scene } = session;
  if (table.fair) {
    const cue = scene.stage.toss.value?.named;
    if (!cue) return null;
    // After one failure no later throw deserves a tick.
    const failed = cue.proof?.fault || session.feed.alarm.value;
    const label = failed ? words().checkFailed : words().checked;
    return (
      <button
        type="button"
        class={`mark icon ${failed ? "failed" : ""}`}
        aria-label={label}
        title={label}
        onClick={() => show(session, "proof")}
      >
        <Icon name={failed ? "close" : "tick"} />
      </button>
    );
  }
  const as = mine.value.find(({ id }) => id === table.host || id === table.undo?.thrower);
  if (!table.undo || !as || scene.stage.busy.value) return null;
  const undo = (): Promise<boolean> => session.send("undo", { body: { throws: table.throws }, as });
  return (
    <button type="button" class="mark icon" aria-label={words().undoThrow} title={words().undoThrow} onClick={undo}>
      <Icon name="undo" />
    </button>
  );
}
