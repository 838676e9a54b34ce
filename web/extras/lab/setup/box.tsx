import type { JSX } from "preact";
import { isProblem } from "../../../../core/extras/lab/problem.ts";
import { PACES } from "../../../../core/extras/lab/setup.ts";
import type { LabWords } from "../../../../core/extras/lab/words/en/index.ts";
import { Select } from "../../../ui/controls/field.tsx";
import type { LabForm } from "../form.ts";
import { labWords } from "../words.ts";

type Field = keyof LabWords["fields"];

const KEYBOARDS: Partial<Record<Field, "text" | "decimal">> = { seed: "text", hours: "decimal" };

export function Box({ form, field }: { form: LabForm; field: Field }): JSX.Element {
  return (
    <label class="field">
      <span>{labWords().fields[field]}</span>
      <input
        autocomplete="off"
        inputMode={KEYBOARDS[field] ?? "numeric"}
        placeholder={form.usual.value[field] ?? labWords().setup.none}
        value={form.typed.value[field] ?? ""}
        onInput={({ currentTarget }) => form.type(field, currentTarget.value)}
      />
    </label>
  );
}

/** The named paces, and any other that a link gave. */
export function PaceChoice({ form }: { form: LabForm }): JSX.Element {
  const t = labWords();
  const setup = form.setup.value;
  const named = Object.entries(PACES).map(
    ([name, pace]) => [`${pace}`, t.paces[name as keyof typeof PACES](pace)] as const,
  );
  const value = isProblem(setup) ? (form.typed.value.pace ?? `${PACES.full}`) : `${setup.pace}`;
  const options = named.some(([pace]) => pace === value) ? named : [...named, [value, value] as const];
  return <Select label={t.pace} value={value} options={options} onPick={(pace) => form.pick("pace", pace)} />;
}

/** Says which field is wrong, if one is. */
export function Fault({ form }: { form: LabForm }): JSX.Element {
  const t = labWords();
  const setup = form.setup.value;
  const rules = Object.entries(labWords().setup.casino).map(([rule, { label }]) => [rule, label]);
  const labels: Record<string, string> = { ...t.fields, ...Object.fromEntries(rules) };
  return (
    <p class="lab-fault" role="alert">
      {isProblem(setup) && t.findings.problem(setup, labels[setup.field ?? ""])}
    </p>
  );
}
