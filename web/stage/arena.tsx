import "./arena.css";
import type { ComponentChildren, JSX } from "preact";
import { Caption } from "./caption.tsx";
import type { Scene } from "./scene.ts";

interface Props {
  readonly scene: Scene;
  /** What is to be thrown now. */
  readonly target: ComponentChildren;
  /** Stands in for the call before the first throw. */
  readonly hint: string;
  /** The surface, and whatever lies round it. */
  readonly children: ComponentChildren;
}

/** The middle of a table with no betting layout: the aim, the dice and the call. */
export function Arena({ scene, target, hint, children }: Props): JSX.Element {
  return (
    <div class="arena">
      <p class="target">{target}</p>
      <div class="stage">{children}</div>
      <Caption scene={scene}>{hint}</Caption>
    </div>
  );
}
