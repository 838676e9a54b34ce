import "./screen.css";
import type { ComponentChildren, JSX } from "preact";
import { words } from "../words/index.ts";
import { Link } from "./controls/button.tsx";
import { useTitle } from "./hooks.ts";

interface Props {
  readonly title: string;
  /** Where the arrow leads. The front page, unless given. */
  readonly back?: string;
  /** A button at the far end of the bar. */
  readonly control?: JSX.Element;
  readonly children?: ComponentChildren;
}

/** A page that scrolls, under a bar with its title and the way back. */
export function Screen({ title, back = "/", control, children }: Props): JSX.Element {
  useTitle(title);
  return (
    <div class="screen">
      <header>
        <Link icon="back" to={back} label={back === "/" ? words().home : words().goBack} />
        <h1>{title}</h1>
        {control}
      </header>
      <main>{children}</main>
    </div>
  );
}
