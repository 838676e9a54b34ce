import "./message.css";
import type { ComponentChildren, JSX } from "preact";
import { words } from "../words/index.ts";
import { Button } from "./controls/button.tsx";
import { Face } from "./pieces/dice.tsx";

interface Props {
  readonly title: string;
  readonly text?: string;
  readonly children?: ComponentChildren;
}

/** A whole screen that says what happened and what to do. */
export function Message({ title, text, children }: Props): JSX.Element {
  return (
    <main class="message">
      <Face face={1} />
      <h1>{title}</h1>
      {text && <p>{text}</p>}
      {children}
    </main>
  );
}

export function Reload({ title = words().notLoaded }: { title?: string }): JSX.Element {
  return (
    <Message title={title}>
      <Button look="action" onPress={() => location.reload()}>
        {words().reload}
      </Button>
    </Message>
  );
}
