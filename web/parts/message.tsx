import type { ComponentChildren, JSX } from "preact";
import { Face } from "./dice.tsx";

/** A whole screen that says what happened and what to do. */
export function Message({
  title,
  text,
  children,
}: {
  title: string;
  text?: string;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <main class="message">
      <span class="emblem">
        <Face face={1} />
      </span>
      <h1>{title}</h1>
      {text && <p>{text}</p>}
      {children}
    </main>
  );
}
