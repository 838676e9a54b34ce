import type { Signal } from "@preact/signals";
import type { JSX } from "preact";

interface Props {
  readonly label: string;
  readonly text: Signal<string>;
  readonly numeric?: boolean;
}

/** What it holds is a suggestion as often as not, so a tap selects it to be typed over. */
export function Field({ label, text, numeric }: Props): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        autocomplete="off"
        inputMode={numeric ? "numeric" : "text"}
        value={text}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget }) => {
          text.value = currentTarget.value;
        }}
      />
    </label>
  );
}
