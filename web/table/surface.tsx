import type { ComponentChildren, JSX } from "preact";
import type { Scene } from "../stage/scene.ts";

interface Props {
  readonly scene: Scene;
  readonly class: string;
  /** What a tap does when there is nothing to skip. */
  readonly onTap?: (() => unknown) | undefined;
  readonly children: ComponentChildren;
}

/** Where the dice land. A tap here repeats the action button, so keyboards and screen readers can pass it by. */
export function Surface({ scene: { stage, call }, class: kind, onTap, children }: Props): JSX.Element {
  const tap = (): unknown => (stage.busy.value || !onTap ? stage.skip() : onTap());
  return (
    <div
      class={`surface ${kind} ${onTap && !stage.busy.value ? "ready" : ""}`}
      data-place="house"
      aria-hidden="true"
      onClick={tap}
    >
      {children}
      {call.value?.rare && (
        <b key={stage.toss.value?.number} class="rare">
          {call.value.rare}
        </b>
      )}
    </div>
  );
}
