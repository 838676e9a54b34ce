// The controls that stand inside a sentence.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "../../ui/controls/button.tsx";
import { Icon } from "../../ui/icon.tsx";

interface ChoiceProps<Value> {
  readonly label: string;
  readonly values: readonly Value[];
  readonly value: Value;
  readonly nameOf: (value: Value) => string;
  readonly onPick: (value: Value) => void;
}

/** A file may hold a value that is not among the usual ones, so that is offered too. */
export function Choice<Value>({ label, values, value, nameOf, onPick }: ChoiceProps<Value>): JSX.Element {
  const offered = [...new Set([...values, value])];
  return (
    <span class="hole choice">
      <span aria-hidden="true">{nameOf(value)}</span>
      <select
        aria-label={label}
        value={offered.indexOf(value)}
        onChange={({ currentTarget }) => onPick(offered[currentTarget.selectedIndex] ?? value)}
      >
        {offered.map((each, index) => (
          <option key={index} value={index}>
            {nameOf(each)}
          </option>
        ))}
      </select>
    </span>
  );
}

interface BoxProps {
  readonly label: string;
  readonly text: string;
  readonly onText: (text: string) => void;
}

/** While it has the focus it shows what was typed, and afterwards what was understood. */
export function Box({ label, text, onText }: BoxProps): JSX.Element {
  const typed = useSignal<string | null>(null);
  const shown = typed.value ?? text;
  return (
    <input
      class="hole"
      aria-label={label}
      autocomplete="off"
      autocapitalize="off"
      style={{ "--letters": shown.length }}
      value={shown}
      onInput={({ currentTarget }) => {
        typed.value = currentTarget.value;
        onText(currentTarget.value);
      }}
      onBlur={() => {
        typed.value = null;
      }}
    />
  );
}

interface AddProps<Item> {
  readonly label: string;
  readonly items: readonly Item[];
  readonly nameOf: (item: Item) => string;
  readonly onAdd: (item: Item) => void;
}

/** A button that unfolds the kinds of thing that it can add. */
export function Add<Item>({ label, items, nameOf, onAdd }: AddProps<Item>): JSX.Element {
  const isOpen = useSignal(false);
  const opener = useRef<HTMLButtonElement>(null);
  function toggle(): void {
    isOpen.value = !isOpen.value;
    opener.current?.focus();
  }
  function add(item: Item): void {
    toggle();
    onAdd(item);
  }
  return (
    <div class="add">
      <Button element={opener} expanded={isOpen.value} onPress={toggle}>
        <Icon name="plus" />
        {label}
      </Button>
      {isOpen.value &&
        items.map((item, index) => (
          <Button key={index} class="lit" onPress={() => add(item)}>
            {nameOf(item)}
          </Button>
        ))}
    </div>
  );
}

export const Remove = ({ label, onPress }: { label: string; onPress: () => void }): JSX.Element => (
  <Button look="icon" label={label} changes onPress={onPress}>
    <Icon name="close" />
  </Button>
);
