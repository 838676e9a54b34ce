import "./surface.css";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { PACES } from "./pace.ts";
import { pace, type Scene } from "./scene.ts";

interface Props {
  readonly scene: Scene;
  readonly class: string;
  /** What a tap does when there is nothing to skip. */
  readonly onTap?: (() => unknown) | undefined;
  readonly children: ComponentChildren;
}

/** Where the dice land. A tap here repeats the action button, so keyboards and screen readers can pass it by. */
export function Surface({ scene: { stage, call }, class: kind, onTap, children }: Props): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  // With very large text the dice may be a screen away from the button that throws them.
  useEffect(
    () => stage.shaking.subscribe((is) => is && element.current?.scrollIntoView({ block: "nearest" })),
    [stage],
  );
  const tap = (): unknown => (stage.busy.value || !onTap ? stage.skip() : onTap());
  return (
    <div
      ref={element}
      class={`surface ${kind} ${onTap && !stage.busy.value ? "ready" : ""}`}
      style={{ "--pace": PACES[pace.value] }}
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
