import "./check.css";
import type { Signal } from "@preact/signals";
import type { JSX } from "preact";

export function Check({ label, on }: { label: string; on: Signal<boolean> }): JSX.Element {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={on}
        onChange={({ currentTarget }) => {
          on.value = currentTarget.checked;
        }}
      />
      {label}
    </label>
  );
}
