import "./controls.css";
import type { JSX } from "preact";
import { Button } from "../../ui/controls/button.tsx";
import { words } from "../../words/index.ts";
import type { Session } from "../session.ts";
import { show } from "../show.ts";

/** Beside the dice: the tick of a fair throw, or the way to take back an entered one. */
export function ThrowMark({ session }: { session: Session }): JSX.Element | null {
  const t = words();
  const { table, mine, scene, guided, venue } = session;
  if (guided) return null;
  if (table.fair) {
    const cue = scene.stage.toss.value?.named;
    if (!cue || !venue.isOnline) return null;
    // After one failure no later throw deserves a tick.
    const failed = cue.proof?.fault || session.alarm.value;
    return (
      <Button
        icon={failed ? "close" : "tick"}
        class={`mark ${failed ? "failed" : ""}`}
        label={failed ? t.checkFailed : t.checked}
        onPress={() => show(session, "proof")}
      />
    );
  }
  const as = mine.value.find(({ id }) => id === table.host || id === table.undo?.thrower);
  if (!table.undo || !as || scene.stage.busy.value) return null;
  return (
    <Button
      icon="undo"
      class="mark"
      label={t.undoThrow}
      onPress={() => session.move({ type: "undo", throws: table.throws }, as)}
    />
  );
}
