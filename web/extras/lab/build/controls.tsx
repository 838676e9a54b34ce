import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { readWhole } from "../../../../core/extras/lab/setup.ts";
import { isWhole } from "../../../../core/maths/whole.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { TextBox } from "../../../ui/controls/field.tsx";
import { say } from "../../../ui/toast.tsx";
import { labWords } from "../words.ts";

interface NumberProps {
  readonly label: string;
  readonly value: number;
  readonly least?: number;
  readonly most: number;
  readonly onValue: (value: number) => void;
}

/** A whole number, taken once it has been typed. Text that cannot be used stays in the field, marked invalid. */
export function NumberField({ label, value, least = 1, most, onValue }: NumberProps): JSX.Element {
  const text = useSignal(`${value}`);
  const fault = useSignal("");
  useLayoutEffect(() => {
    text.value = `${value}`;
    fault.value = "";
  }, [value]);
  function take(): void {
    // Chips may be typed as money, and an empty field is 0.
    const digits = text.value.normalize("NFKC").replace(/\p{Sc}/gu, "");
    const number = readWhole(digits.trim() || 0);
    const isUsable = isWhole(number, least, most);
    fault.value = isUsable ? "" : labWords().builder.wantsNumber(label, least, most);
    say(fault.value);
    if (isUsable) onValue(number);
  }
  const shown = { label, value: text.value, fault: fault.value };
  return <TextBox {...shown} inputMode="numeric" onType={(typed) => (text.value = typed)} onChange={take} />;
}

/** The chosen values, in the order of `all`, once one has been turned on or off. */
export const toggled = <Value,>(all: readonly Value[], chosen: readonly Value[], value: Value): Value[] =>
  all.filter((each) => chosen.includes(each) !== (each === value));

/** The options of a `Select`. A file may hold a value that is not among the usual ones, so that is offered too. */
export const optionsOf = <Value,>(usual: readonly Value[], value: Value, nameOf: (value: Value) => string) =>
  [...new Set([...usual, value])].map((each) => [each, nameOf(each)] as const);

export const Remove = ({ name, onPress }: { name: string; onPress: () => void }): JSX.Element => (
  <Button icon="close" label={labWords().builder.removeStep(name)} changes onPress={onPress} />
);
