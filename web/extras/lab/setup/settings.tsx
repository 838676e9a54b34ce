// The boxes and choices that set up an experiment.

import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { takesOdds } from "../../../../core/extras/lab/multiples.ts";
import { isProblem } from "../../../../core/extras/lab/problem.ts";
import { PACES, readChoice } from "../../../../core/extras/lab/setup.ts";
import type { LabWords } from "../../../../core/extras/lab/words/en/index.ts";
import { CASINO_CHOICES } from "../../../../core/games/casino-craps/state.ts";
import type { RuleValue } from "../../../../core/table/table.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Segments, Select, TextBox } from "../../../ui/controls/field.tsx";
import { Terms } from "../../../ui/lists.tsx";
import { Sheet } from "../../../ui/sheet.tsx";
import type { FormProps } from "../form.ts";
import { titleOf } from "../strategies/titles.ts";
import { labWords } from "../words.ts";

type Field = keyof LabWords["fields"];

const KEYBOARDS: Partial<Record<Field, "text" | "decimal">> = { seed: "text", hours: "decimal" };

function Box({ form, field }: FormProps & { field: Field }): JSX.Element {
  return (
    <TextBox
      label={labWords().fields[field]}
      inputMode={KEYBOARDS[field] ?? "numeric"}
      placeholder={form.usual.value[field] ?? labWords().setup.none}
      value={form.typed.value[field] ?? ""}
      onType={(text) => form.type(field, text)}
    />
  );
}

/** The named paces, and any other that a link gave. */
function PaceChoice({ form }: FormProps): JSX.Element {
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
function Fault({ form }: FormProps): JSX.Element {
  const t = labWords();
  const fault = form.fault.value;
  const rules = Object.entries(t.setup.casino).map(([rule, { label }]) => [rule, label]);
  const labels: Record<string, string> = { ...t.fields, ...Object.fromEntries(rules) };
  return (
    <p class="lab-fault" role="alert">
      {fault && t.findings.problem(fault, labels[fault.field ?? ""])}
    </p>
  );
}

/** The few things that the question depends on. The answer follows by itself. */
export function Boxes({ form }: FormProps): JSX.Element {
  const t = labWords();
  const question = form.hasRolls.value ? "rolls" : form.question.value;
  const strategies = form.strategies.value;
  // A box that is wrong stays, whatever the question, so that it can be put right.
  const wrong = form.fault.value?.field;
  const length = form.lengthIn.value;
  const withOdds = question === "odds" ? strategies.filter(takesOdds) : [];
  return (
    <div class="stack">
      <div class="lab-boxes">
        <Box form={form} field="chips" />
        {(form.question.value === "goal" || "goal" in form.typed.value) && <Box form={form} field="goal" />}
        <Box form={form} field="min" />
        {(question !== "rolls" || wrong === length) && <Box form={form} field={length} />}
        {withOdds.length > 0 && (
          <Select
            label={t.strategy}
            value={form.oddsOf.value?.name ?? ""}
            options={withOdds.map((each) => [each.name, titleOf(each)])}
            onPick={(name) => form.pick("of", name)}
          />
        )}
      </div>
      <Fault form={form} />
      {strategies.length === 0 && <p>{t.tickOne}</p>}
      {strategies.length > 0 && question === "odds" && withOdds.length === 0 && <p>{t.tickLine}</p>}
    </div>
  );
}

const RULES = Object.keys(CASINO_CHOICES) as (keyof typeof CASINO_CHOICES)[];

export function HouseRules({ form }: FormProps): JSX.Element {
  const t = labWords();
  const options = t.setup.casino;
  return (
    <Sheet title={t.houseRules} done={t.done} foot={<Fault form={form} />}>
      {RULES.map((rule) => (
        <Segments<unknown>
          key={rule}
          label={options[rule].label}
          options={CASINO_CHOICES[rule].map((value) => [value, options[rule].value(`${value}`)])}
          value={readChoice<RuleValue>(rule, CASINO_CHOICES[rule], form.typed.value[rule])}
          onPick={(value) => form.pick(rule, `${value}`)}
        />
      ))}
      <Box form={form} field="max" />
    </Sheet>
  );
}

const TERMS = ["ranOut", "lasts", "outlay", "bring", "hourly", "edge", "error"] as const;

/** How the figures are made, and what they mean. */
export function Method({ form }: FormProps): JSX.Element {
  const t = labWords();
  const details = useRef<HTMLDetailsElement>(null);
  const holdsFault = ["sessions", "pace"].includes(form.fault.value?.field ?? "");
  useEffect(() => {
    if (holdsFault && details.current) details.current.open = true;
  }, [holdsFault]);
  return (
    <details ref={details}>
      <summary>{t.method}</summary>
      <div class="stack">
        <p class="aside">{t.sameDice}</p>
        <div class="lab-boxes">
          <Box form={form} field="sessions" />
          <Box form={form} field="seed" />
          <PaceChoice form={form} />
        </div>
        <Button onPress={() => form.newDice()}>{t.newDice}</Button>
        <Terms class="facts aside" terms={TERMS.map((term) => [t[term], t.meanings[term]])} />
      </div>
    </details>
  );
}
