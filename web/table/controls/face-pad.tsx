import { Button } from "../../ui/controls/button.tsx";
import { Foot } from "./foot.tsx";
import "./face-pad.css";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { FACES } from "../../../core/maths/dice.ts";
import { who } from "../../../core/words/call.ts";
import { sheet } from "../../ui/open-sheet.ts";
import { Face, Faces } from "../../ui/pieces/dice.tsx";
import { words } from "../../words/index.ts";
import type { Session } from "../session.ts";

interface Props {
  readonly session: Session;
  readonly onClose: () => void;
}

/** Takes a throw of real dice, a face at a time, in the place of the controls. The last face sends it. */
export function FacePad({ session, onClose }: Props): JSX.Element {
  const t = words();
  const { table, game, reader } = session;
  const { rules } = game;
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

  const tray = (
    <>
      <p role="status">
        {t.enterThrow(who(table, rules.turn(table).thrower, reader.value))}{" "}
        <Faces faces={faces.value} label={faces.value.join(" ")} />
      </p>
      {!begun && rules.allowsDieOut(table.rules) && (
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
