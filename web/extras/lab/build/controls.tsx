import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { readWhole } from "../../../../core/extras/lab/setup.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Field } from "../../../ui/controls/field.tsx";
import { say } from "../../../ui/toast.tsx";
import { labWords } from "../words.ts";

interface NumberProps {
  readonly label: string;
  readonly value: number;
  readonly least?: number;
  readonly most: number;
  readonly onValue: (value: number) => void;
}

/** A whole number, taken once it has been typed. What cannot be used stays in the field, marked invalid. */
export function NumberField({ label, value, least = 1, most, onValue }: NumberProps): JSX.Element {
  const text = useSignal(`${value}`);
  useLayoutEffect(() => {
    text.value = `${value}`;
  }, [value]);
  function take(input: HTMLInputElement): void {
    // An empty field is 0, and chips may be typed as money.
    const number =
      readWhole(
        input.value
          .normalize("NFKC")
          .replace(/\p{Sc}/gu, "")
          .trim() || 0,
      ) ?? -1;
    const isUsable = number >= least && number <= most;
    input.setCustomValidity(isUsable ? "" : labWords().builder.wantsNumber(label, least, most));
    say(input.validationMessage);
    if (isUsable) onValue(number);
  }
  return (
    <div class="build-number" onChange={({ target }) => take(target as HTMLInputElement)}>
      <Field label={label} text={text} numeric />
    </div>
  );
}

/** The options of a `Select`. A file may hold a value that is not among the usual ones, so that is offered too. */
export const optionsOf = <Value,>(usual: readonly Value[], value: Value, nameOf: (value: Value) => string) =>
  [...new Set([...usual, value])].map((each) => [each, nameOf(each)] as const);

export const Remove = ({ name, onPress }: { name: string; onPress: () => void }): JSX.Element => (
  <Button icon="close" label={labWords().builder.removeStep(name)} changes onPress={onPress} />
);
