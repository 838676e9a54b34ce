// The controls that stand inside a sentence.
import "../../../ui/controls/check.css";
import "./controls.css";
import { useSignal } from "@preact/signals";
import type { ComponentChild, JSX } from "preact";
import { useRef } from "preact/hooks";
import { readDecimal, readWhole } from "../../../../core/extras/lab/setup.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { say } from "../../../ui/toast.tsx";
import { labWords } from "../words.ts";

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

interface BoxProps<Value> {
  readonly label: string;
  readonly text: string;
  /** Null for what it cannot use, and `wants` then says what it can. */
  readonly read: (typed: string) => Value | null;
  readonly wants: string;
  readonly keyboard?: "text" | "numeric" | "decimal";
  readonly onValue: (value: Value) => void;
}

/** It shows what was understood. What was not stays as typed, and is marked so that nothing is saved without it. */
export function Box<Value>({ label, text, read, wants, keyboard = "text", onValue }: BoxProps<Value>): JSX.Element {
  const typed = useSignal<string | null>(null);
  const isWrong = typed.value !== null && read(typed.value) === null;
  const shown = typed.value ?? text;
  function finish(): void {
    const value = typed.value === null ? undefined : read(typed.value);
    if (value === null) say(wants);
    else if (value !== undefined) {
      typed.value = null;
      onValue(value);
    }
  }
  return (
    <input
      class="hole"
      aria-label={label}
      aria-invalid={isWrong}
      title={isWrong ? wants : undefined}
      autocomplete="off"
      autocapitalize="off"
      enterkeyhint="done"
      inputMode={keyboard}
      style={{ "--letters": shown.length }}
      value={shown}
      onFocus={({ currentTarget }) => currentTarget.select()}
      onInput={({ currentTarget }) => {
        typed.value = currentTarget.value;
      }}
      onBlur={finish}
      onKeyDown={({ key, isComposing }) => key === "Enter" && !isComposing && finish()}
    />
  );
}

interface NumberProps {
  readonly label: string;
  readonly value: number;
  readonly least: number;
  readonly most: number;
  readonly fractions?: boolean;
  readonly onValue: (value: number) => void;
}

/** An empty box is 0, and chips may be typed as money. */
export function NumberBox({ label, value, least, most, fractions = false, onValue }: NumberProps): JSX.Element {
  function read(typed: string): number | null {
    const [, minus, digits = ""] =
      /^([-−ー]?)\s*(.*)$/.exec(
        typed
          .normalize("NFKC")
          .replace(/\p{Sc}/gu, "")
          .trim(),
      ) ?? [];
    const size = digits === "" && !minus ? 0 : (fractions ? readDecimal : readWhole)(digits);
    const number = size && minus ? -size : size;
    return number !== null && number >= least && number <= most ? number : null;
  }
  return (
    <Box
      label={label}
      text={`${Number(value.toFixed(3))}`}
      read={read}
      wants={labWords().editor.wantsNumber(label, least, most, fractions)}
      // A phone's number pads have no minus.
      keyboard={least < 0 ? "text" : fractions ? "decimal" : "numeric"}
      onValue={onValue}
    />
  );
}

export function Switch({
  label,
  on,
  onSet,
}: {
  label: string;
  on: boolean;
  onSet: (on: boolean) => void;
}): JSX.Element {
  return (
    <label class="check">
      <input type="checkbox" checked={on} onChange={({ currentTarget }) => onSet(currentTarget.checked)} />
      {label}
    </label>
  );
}

/** A phrase with a control in each of its {holes}. Splitting on a group leaves their names at the odd places. */
export const filled = (template: string, controlFor: (hole: string) => ComponentChild): ComponentChild[] =>
  template.split(/\{(\w+)\}/).map((part, place) => (place % 2 ? controlFor(part) : part));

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
