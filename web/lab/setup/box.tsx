import type { JSX } from "preact";
import { isProblem } from "../../../core/lab/problem.ts";
import type { LabWords } from "../../../core/words/en/lab/index.ts";
import { type Bench, USUAL } from "../bench.ts";
import { labWords } from "../words.ts";

type Field = keyof LabWords["fields"];

const KEYBOARDS: Partial<Record<Field, "text" | "decimal">> = { seed: "text", hours: "decimal" };

export function Box({ bench, field }: { bench: Bench; field: Field }): JSX.Element {
  return (
    <label class="field lab-box">
      <span>{labWords().fields[field]}</span>
      <input
        autocomplete="off"
        inputMode={KEYBOARDS[field] ?? "numeric"}
        placeholder={USUAL[field] ?? labWords().setup.none}
        value={bench.typed.value[field] ?? ""}
        onInput={({ currentTarget }) => bench.type(field, currentTarget.value)}
      />
    </label>
  );
}

/** Says which field is wrong, if one is. */
export function Fault({ bench }: { bench: Bench }): JSX.Element {
  const t = labWords();
  const setup = bench.setup.value;
  const rules = Object.entries(labWords().setup.casino).map(([rule, { label }]) => [rule, label]);
  const labels: Record<string, string> = { ...t.fields, ...Object.fromEntries(rules) };
  return (
    <p class="lab-fault" role="alert">
      {isProblem(setup) && t.findings.problem(setup, "field" in setup ? labels[setup.field] : "")}
    </p>
  );
}
