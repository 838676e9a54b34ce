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

interface SelectProps<Value> {
  readonly label: string;
  readonly options: readonly (readonly [Value, string])[];
  readonly value: Value;
  readonly onPick: (value: Value) => unknown;
}

/** A choice of one from more than `Segments` has room for. */
export function Select<Value>({ label, options, value, onPick }: SelectProps<Value>): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <select
        value={options.findIndex(([option]) => option === value)}
        onChange={({ currentTarget }) => onPick(options[currentTarget.selectedIndex]?.[0] ?? value)}
      >
        {options.map(([, name], index) => (
          <option key={index} value={index}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
