import type { Signal } from "@preact/signals";
import type { InputHTMLAttributes, JSX } from "preact";

interface TextBoxProps extends Pick<InputHTMLAttributes, "inputMode" | "maxLength" | "spellcheck" | "autocapitalize"> {
  readonly label: string;
  /** Leaves the label to screen readers, where the placeholder says enough. */
  readonly hidesLabel?: boolean;
  readonly value: string;
  /** What counts when nothing is typed. */
  readonly placeholder?: string | undefined;
  /** Makes it a box of several lines, under its label. */
  readonly rows?: number;
  /** What is wrong with the text, if anything. */
  readonly fault?: string;
  readonly onType: (text: string) => unknown;
  /** Called when the typing is over. */
  readonly onChange?: () => void;
}

export function TextBox({ label, hidesLabel, fault, onType, ...rest }: TextBoxProps): JSX.Element {
  const Box = rest.rows ? "textarea" : "input";
  const onInput = ({ currentTarget }: { currentTarget: { value: string } }): unknown => onType(currentTarget.value);
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: `Box` is the control
    <label class="field">
      <span class={hidesLabel ? "unseen" : ""}>{label}</span>
      <Box autocomplete="off" title={fault} aria-invalid={Boolean(fault)} onInput={onInput} {...rest} />
    </label>
  );
}

interface FieldProps extends Pick<TextBoxProps, "label" | "placeholder"> {
  readonly text: Signal<string>;
  readonly numeric?: boolean;
}

/** A text box whose text is kept in a signal. */
export function Field({ text, numeric, ...rest }: FieldProps): JSX.Element {
  const inputMode = numeric ? "numeric" : "text";
  return <TextBox {...rest} inputMode={inputMode} value={text.value} onType={(typed) => (text.value = typed)} />;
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

export function Check({ label, on }: { label: string; on: Signal<boolean> }): JSX.Element {
  return (
    <label class="check">
      <input type="checkbox" checked={on} onChange={({ currentTarget }) => (on.value = currentTarget.checked)} />
      {label}
    </label>
  );
}

interface SegmentsProps<Value> extends Omit<SelectProps<Value>, "value"> {
  /** The chosen option, or a list of them where several may be chosen. */
  readonly value: Value | readonly NoInfer<Value>[];
}

/** A choice from a few options. */
export function Segments<Value>({ label, options, value, onPick }: SegmentsProps<Value>): JSX.Element {
  const chosen = Array.isArray(value) ? value : [value];
  return (
    <fieldset class="segments">
      <legend>{label}</legend>
      {options.map(([option, name]) => (
        <button key={name} type="button" aria-pressed={chosen.includes(option)} onClick={() => onPick(option)}>
          {name}
        </button>
      ))}
    </fieldset>
  );
}
