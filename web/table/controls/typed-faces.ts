import { type Signal, useSignal, useSignalEffect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { FACES } from "../../../core/maths/dice.ts";
import { sheet } from "../../ui/sheet.tsx";
import { say } from "../../ui/toast.tsx";
import { words } from "../../words/index.ts";
import type { Session } from "../session.ts";

/**
 * The faces of real dice that have been tapped or typed. A whole throw is sent as soon as the table can take it, so
 * whoever enters faces faster than they are shown loses none.
 */
export function useTypedFaces(session: Session, isEntered: boolean): Signal<readonly number[]> {
  const faces = useSignal<readonly number[]>([]);
  const { past, stage } = session.scene;
  const { busy } = stage;

  // A throw that was begun after the one taken back is not wanted either.
  useSignalEffect(() => {
    if (past.value.at(-1)?.events.some(({ type }) => type === "undone")) faces.value = [];
  });

  useSignalEffect(() => {
    const { diceCount } = session.game.rules;
    const typed = faces.value;
    if (typed.length === 0 || busy.value) return;
    if (!session.thrower()) {
      faces.value = [];
      say(words().notEntered);
    } else if (typed.length >= diceCount) {
      faces.value = typed.slice(diceCount);
      void session.throw("roll", { dice: typed.slice(0, diceCount) });
    }
  });

  useEffect(() => {
    if (!isEntered) return;
    function onKey({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
      const isForPad = !sheet.value && !(target instanceof HTMLInputElement) && !(ctrlKey || metaKey || altKey);
      if (!isForPad || !(busy.value || session.thrower())) return;
      const face = FACES.find((each) => `${each}` === key.normalize("NFKC"));
      if (face) faces.value = [...faces.value, face];
      if (key === "Backspace") faces.value = faces.value.slice(0, -1);
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [session, isEntered]);

  return faces;
}
