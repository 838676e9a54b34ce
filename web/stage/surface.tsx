import "./surface.css";
import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { Dice, type DiceProps } from "./dice/dice.tsx";
import type { Scene } from "./scene.ts";

interface Props extends Pick<DiceProps, "marks" | "closeUp"> {
  readonly scene: Scene;
  readonly class?: string;
}

/** Where a scene's dice land. It fills the box that it is given. */
export function Surface({ scene, class: kind = "", ...look }: Props): JSX.Element {
  const { stage, call, surface, onThrow } = scene;
  const element = useRef<HTMLDivElement>(null);
  const mayThrow = useMemo(() => computed(() => onThrow.value !== undefined), [onThrow]).value;
  // With very large text the dice may be a screen away from the button that throws them.
  useEffect(
    () => stage.shaking.subscribe((is) => is && element.current?.scrollIntoView({ block: "nearest" })),
    [stage],
  );
  return (
    <div ref={element} class={`surface ${kind}`} data-place="house" aria-hidden="true">
      <Dice
        {...look}
        surface={surface}
        toss={stage.toss.value}
        hasStopped={stage.toss.value?.named !== undefined}
        onThrow={mayThrow ? () => onThrow.peek()?.() : undefined}
        onSkip={() => stage.skip()}
      />
      {call.value?.rare && (
        <b key={stage.toss.value?.number} class={`rare ${call.value.tone}`}>
          {call.value.rare}
        </b>
      )}
    </div>
  );
}
