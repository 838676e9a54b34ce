import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { DrillWords } from "../../../../core/extras/learn/words/en/drills.ts";
import { count } from "../../../../core/words/numbers.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { useFocus } from "../../../ui/hooks.ts";
import { Icon } from "../../../ui/icon.tsx";

/** More digits than any answer has. */
const MOST_DIGITS = 6;

interface Props {
  readonly t: DrillWords;
  readonly onAnswer: (amount: number) => void;
  /** The verdict on the last answer. */
  readonly children: ComponentChildren;
}

/** A click on a key leaves the focus on Pay, so that Enter still means Pay. */
const keepFocus = (event: Event): void => event.preventDefault();

export function Keypad({ t, onAnswer, children }: Props): JSX.Element {
  const typed = useSignal("");
  const action = useFocus<HTMLButtonElement>();

  function press(key: string): void {
    typed.value = key === "Backspace" ? typed.value.slice(0, -1) : `${Number(typed.value + key)}`.slice(0, MOST_DIGITS);
  }
  function pay(): void {
    onAnswer(Number(typed.value));
    typed.value = "";
  }

  useEffect(() => {
    function onKey({ key, ctrlKey, metaKey }: KeyboardEvent): void {
      if (ctrlKey || metaKey || !/^(\d|Backspace)$/.test(key)) return;
      press(key);
      action.current?.focus();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keys are buttons, and this only keeps the focus still
    <div class="keypad" onMouseDown={keepFocus}>
      <div class="paper">
        <div role="status">{children}</div>
        <output aria-label={t.answer}>{typed.value && count(Number(typed.value))}</output>
      </div>
      {[..."123456789", "Backspace", "0"].map((key) => (
        <Button key={key} label={key === "Backspace" ? t.erase : key} onPress={() => press(key)}>
          {key === "Backspace" ? <Icon name="erase" /> : key}
        </Button>
      ))}
      <Button look="action" changes element={action} onPress={typed.value ? pay : undefined}>
        {t.pay}
      </Button>
    </div>
  );
}
