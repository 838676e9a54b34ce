import "./keypad.css";
import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { DrillWords } from "../../../../core/extras/learn/words/en/drills.ts";
import { count } from "../../../../core/words/numbers.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { useFocus } from "../../../ui/hooks.ts";

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** More digits than any answer has. */
const MOST_DIGITS = 6;

const ERASE = (
  <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
    <path d="M8 5h14v14H8l-6-7zM12 9l6 6M18 9l-6 6" />
  </svg>
);

interface Props {
  readonly t: DrillWords;
  readonly onAnswer: (amount: number) => void;
  /** Given while a miss is being explained. The keys then make way for it. */
  readonly onNext: (() => void) | undefined;
  /** The verdict on the last answer. */
  readonly children: ComponentChildren;
}

/** A click on a key leaves the focus on Pay, so that Enter still means Pay. */
const keepFocus = (event: Event): void => event.preventDefault();

export function Keypad({ t, onAnswer, onNext, children }: Props): JSX.Element {
  const typed = useSignal("");
  const isOpen = !onNext;
  const action = useFocus<HTMLButtonElement>(isOpen);

  function press(key: string): void {
    typed.value = key === "Backspace" ? typed.value.slice(0, -1) : `${Number(typed.value + key)}`.slice(0, MOST_DIGITS);
  }
  function pay(): void {
    const amount = Number(typed.value);
    typed.value = "";
    onAnswer(amount);
  }

  useEffect(() => {
    function onKey({ key, ctrlKey, metaKey }: KeyboardEvent): void {
      if (!isOpen || ctrlKey || metaKey || !/^(\d|Backspace)$/.test(key)) return;
      press(key);
      action.current?.focus();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [isOpen]);

  const key = (value: string, face: ComponentChildren = value, label?: string): JSX.Element => (
    <Button key={value} look="bare" class="key" label={label} onPress={() => press(value)}>
      {face}
    </Button>
  );
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keys are buttons, and this only keeps the focus still
    <div class={`keypad ${isOpen ? "" : "explaining"}`} onMouseDown={keepFocus}>
      <div class="marking" role="status">
        {children}
      </div>
      {isOpen && (
        <>
          <output aria-label={t.answer}>{typed.value && count(Number(typed.value))}</output>
          {DIGITS.map((digit) => key(`${digit}`))}
          {key("Backspace", ERASE, t.erase)}
          {key("0")}
        </>
      )}
      <Button look="action" changes element={action} onPress={onNext ?? (typed.value ? pay : undefined)}>
        {isOpen ? t.pay : t.next}
      </Button>
    </div>
  );
}
