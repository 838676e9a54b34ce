import "./controls.css";
import { type Signal, useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { FACES } from "../../../core/maths/dice.ts";
import { who } from "../../../core/words/call.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Face, Faces } from "../../ui/pieces/dice.tsx";
import { sheet } from "../../ui/sheet.tsx";
import { say } from "../../ui/toast.tsx";
import { words } from "../../words/index.ts";
import type { Session } from "../session.ts";
import { Foot } from "./foot.tsx";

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

interface Props {
  readonly session: Session;
  readonly faces: Signal<readonly number[]>;
  readonly onClose: () => void;
}

/** Takes a throw of real dice, a face at a time, in the place of the controls. */
export function FacePad({ session, faces, onClose }: Props): JSX.Element {
  const t = words();
  const { table, game, reader } = session;
  const { rules } = game;
  const isBusy = session.scene.stage.busy.value;
  const begun = faces.value.length > 0;

  function add(face: number): void {
    faces.value = [...faces.value, face];
  }

  function erase(): void {
    faces.value = faces.value.slice(0, -1);
  }

  const tray = (
    <>
      <p role="status">
        {!isBusy && t.enterThrow(who(table, rules.turn(table).thrower, reader.value))}{" "}
        <Faces faces={faces.value} label={faces.value.join(" ")} />
      </p>
      {!begun && !isBusy && rules.allowsDieOut(table.rules) && (
        <Button onPress={() => session.throw("roll", { dice: "out" })}>{t.dieOut}</Button>
      )}
      <Button key={begun} onPress={begun ? erase : onClose}>
        {begun ? t.erase : t.close}
      </Button>
    </>
  );
  return (
    <Foot class="pad" tray={tray}>
      {FACES.map((face) => (
        <Button key={face} look="bare" label={t.die(face)} onPress={() => add(face)}>
          <Face face={face} />
        </Button>
      ))}
    </Foot>
  );
}
