import "./reactions.css";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { REACTIONS, type Reaction } from "../../../core/protocol/messages.ts";
import { Button } from "../../ui/controls/button.tsx";
import { words } from "../../words/index.ts";

/** The list of reactions is opened and closed by hand, since iOS 16 has no Popover. */
export function Reactions({ onPick }: { onPick: (emoji: Reaction) => void }): JSX.Element {
  const isOpen = useSignal(false);
  const whole = useRef<HTMLDivElement>(null);
  const toggle = (): void => {
    isOpen.value = !isOpen.value;
  };

  useEffect(() => {
    if (!isOpen.value) return;
    const stop = new AbortController();
    const isOutside = ({ target }: Event): boolean => !(target instanceof Node && whole.current?.contains(target));
    addEventListener("pointerdown", (event) => isOutside(event) && toggle(), stop);
    addEventListener("keydown", ({ key }) => key === "Escape" && toggle(), stop);
    return () => stop.abort();
  }, [isOpen.value]);

  function pick(emoji: Reaction): void {
    onPick(emoji);
    toggle();
  }

  return (
    <div ref={whole} class="react">
      <Button icon="smile" label={words().react} expanded={isOpen.value} onPress={toggle} />
      {isOpen.value && (
        <div class="reactions">
          {REACTIONS.map((emoji) => (
            <button key={emoji} type="button" onClick={() => pick(emoji)}>
              {emoji}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
