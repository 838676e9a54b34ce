import "./face-pad.css";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { FACES } from "../../core/maths/dice.ts";
import { who } from "../../core/words/call.ts";
import { Face } from "../parts/dice.tsx";
import { sheet } from "../parts/open-sheet.ts";
import { words } from "../words/index.ts";
import type { Session } from "./session.ts";

interface Props {
  readonly session: Session;
  readonly onClose: () => void;
}

/** Takes a throw of real dice, a face at a time, in the place of the controls. The last face sends it. */
export function FacePad({ session, onClose }: Props): JSX.Element {
  const { table, scene, reader } = session;
  const { rules } = scene.game;
  const faces = useSignal<readonly number[]>([]);
  const begun = faces.value.length > 0;

  function add(face: number): void {
    const dice = [...faces.value, face];
    faces.value = dice.length < rules.diceCount ? dice : [];
    if (dice.length === rules.diceCount) void session.throw("roll", { dice });
  }

  function erase(): void {
    faces.value = faces.value.slice(0, -1);
  }

  useLayoutEffect(() => {
    const onKey = ({ key }: KeyboardEvent): void => {
      const face = FACES.find((each) => `${each}` === key.normalize("NFKC"));
      if (sheet.value) return;
      if (face) add(face);
      if (key === "Backspace") erase();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });

  return (
    <div class="controls pad">
      <div class="tray">
        <p role="status">
          {words().enterThrow(who(table, rules.turn(table).thrower, reader.value))} <b>{faces.value.join(" ")}</b>
        </p>
        {!begun && rules.allowsDieOut(table.rules) && (
          <button type="button" class="plain" onClick={() => session.throw("roll", { dice: "out" })}>
            {words().dieOut}
          </button>
        )}
        <button type="button" class="plain" onClick={begun ? erase : onClose}>
          {begun ? words().erase : words().close}
        </button>
      </div>
      <div class="actions">
        {FACES.map((face) => (
          <button key={face} type="button" aria-label={words().die(face)} onClick={() => add(face)}>
            <Face face={face} />
          </button>
        ))}
      </div>
    </div>
  );
}
