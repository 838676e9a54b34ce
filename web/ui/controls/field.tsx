import "./field.css";
import type { Signal } from "@preact/signals";
import type { JSX } from "preact";

interface Props {
  readonly label: string;
  readonly text: Signal<string>;
  /** What counts when nothing is typed. */
  readonly placeholder?: string;
  readonly numeric?: boolean;
}

export function Field({ label, text, placeholder, numeric }: Props): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        autocomplete="off"
        inputMode={numeric ? "numeric" : "text"}
        placeholder={placeholder}
        value={text}
        onInput={({ currentTarget }) => {
          text.value = currentTarget.value;
        }}
      />
    </label>
  );
}
