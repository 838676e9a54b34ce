import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { FACES } from "../../worker/rules/dice.ts";
import { Face } from "../parts/dice.tsx";
import { who } from "../stage/call.ts";
import { words } from "../words/index.ts";
import type { Session } from "./session.ts";

/** Takes a throw of real dice, a face at a time. The last face sends it. */
export function FacePad({ session }: { session: Session }): JSX.Element {
  const { table, scene, reader } = session;
  const { rules } = scene.game;
  const faces = useSignal<readonly number[]>([]);
  const prompt = words().enterThrow(who(table, rules.turn(table).thrower, reader.value));

  function add(face: number): void {
    const dice = [...faces.value, face];
    faces.value = dice.length < rules.diceCount ? dice : [];
    if (dice.length === rules.diceCount) void session.throw("roll", { dice });
  }

  function eraseOrGoOut(): void {
    if (faces.value.length > 0) faces.value = faces.value.slice(0, -1);
    else if (mayGoOut) void session.throw("roll", { dice: "out" });
  }

  const mayGoOut = faces.value.length === 0 && rules.allowsDieOut(table.rules);
  return (
    <fieldset class="pad">
      <legend>
        {prompt} <b>{faces.value.join(" ")}</b>
      </legend>
      {FACES.map((face) => (
        <button key={face} type="button" aria-label={words().die(face)} onClick={() => add(face)}>
          <Face face={face} />
        </button>
      ))}
      <button type="button" class="plain" onClick={eraseOrGoOut}>
        {mayGoOut ? words().dieOut : words().erase}
      </button>
    </fieldset>
  );
}
