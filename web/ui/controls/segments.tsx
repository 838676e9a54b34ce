import "./segments.css";
import type { JSX } from "preact";

interface Props<Value> {
  readonly label: string;
  readonly options: readonly (readonly [Value, string])[];
  readonly value: Value;
  readonly onPick: (value: Value) => unknown;
}

/** A choice of one from a few. */
export function Segments<Value>({ label, options, value, onPick }: Props<Value>): JSX.Element {
  return (
    <fieldset class="segments">
      <legend>{label}</legend>
      {options.map(([option, name]) => (
        <button key={name} type="button" aria-pressed={option === value} onClick={() => onPick(option)}>
          {name}
        </button>
      ))}
    </fieldset>
  );
}
