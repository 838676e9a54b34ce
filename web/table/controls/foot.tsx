import "./foot.css";
import type { ComponentChildren, JSX } from "preact";

interface Props {
  readonly class?: string;
  readonly tray: ComponentChildren;
  readonly children: ComponentChildren;
}

/** The foot of the table. It keeps its height whatever it holds, so that the action button never moves. */
export function Foot({ class: kind = "", tray, children }: Props): JSX.Element {
  return (
    <div class={`controls ${kind}`}>
      <div class="tray">{tray}</div>
      <div class="actions">{children}</div>
    </div>
  );
}
