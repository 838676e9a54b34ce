import "./setup.css";
import type { JSX } from "preact";
import { takesOdds } from "../../../../core/extras/lab/multiples.ts";
import { isProblem } from "../../../../core/extras/lab/problem.ts";
import { QUESTIONS, readChoice, USUAL_SETUP } from "../../../../core/extras/lab/setup.ts";
import { CASINO_CHOICES } from "../../../../core/games/casino-craps/state.ts";
import type { RuleValue } from "../../../../core/table/table.ts";
import { Button, Buttons, Link } from "../../../ui/controls/button.tsx";
import { Segments, Select } from "../../../ui/controls/field.tsx";
import { closeSheet, openSheet, Sheet } from "../../../ui/sheet.tsx";
import type { LabForm } from "../form.ts";
import { builderAddress } from "../link.ts";
import { titleOf } from "../strategies/titles.ts";
import { labWords } from "../words.ts";
import { Box, Fault } from "./box.tsx";
import { Picker } from "./picker.tsx";

export function Questions({ form }: { form: LabForm }): JSX.Element {
  const t = labWords();
  const setup = form.setup.value;
  const { chips, goal = 2 * chips } = isProblem(setup) ? USUAL_SETUP : setup;
  return (
    <fieldset class="lab-questions" aria-label={t.ask}>
      {QUESTIONS.map((question) => (
        <button
          key={question}
          type="button"
          aria-pressed={question === form.question.value}
          onClick={() => form.ask(question)}
        >
          {question === "goal" ? t.questions.goal(goal) : t.questions[question]}
        </button>
      ))}
    </fieldset>
  );
}

/** The few things that the question depends on. The answer follows by itself. */
export function Boxes({ form }: { form: LabForm }): JSX.Element {
  const t = labWords();
  const question = form.hasRolls.value ? "rolls" : form.question.value;
  const [setup, strategies] = [form.setup.value, form.strategies.value];
  // A box that is wrong stays, whatever the question, so that it can be put right.
  const wrong = isProblem(setup) && setup.field;
  const length = form.lengthIn.value;
  const withOdds = question === "odds" ? strategies.filter(takesOdds) : [];
  return (
    <div class="lab-given">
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

export function SheetButtons({ form }: { form: LabForm }): JSX.Element {
  const t = labWords();
  return (
    <Buttons>
      <Button onPress={() => openSheet(<Picker form={form} />)}>{t.ticked(form.strategies.value.length)}</Button>
      <Link to={builderAddress(form.linked.value)}>{t.picker.new}</Link>
      <Button onPress={() => openSheet(<HouseRules form={form} />)}>{t.houseRules}</Button>
    </Buttons>
  );
}

const RULES = Object.keys(CASINO_CHOICES) as (keyof typeof CASINO_CHOICES)[];

function HouseRules({ form }: { form: LabForm }): JSX.Element {
  const t = labWords();
  const options = labWords().setup.casino;
  const foot = (
    <>
      <Fault form={form} />
      <Button look="action" onPress={closeSheet}>
        {t.done}
      </Button>
    </>
  );
  return (
    <Sheet title={t.houseRules} foot={foot}>
      {RULES.map((rule) => (
        <Segments<unknown>
          key={rule}
          label={options[rule].label}
          options={CASINO_CHOICES[rule].map((value) => [value, options[rule].value(`${value}`)])}
          value={readChoice<RuleValue>(rule, CASINO_CHOICES[rule], form.typed.value[rule])}
          onPick={(value) => form.pick(rule, `${value}`)}
        />
      ))}
      <div class="lab-boxes">
        <Box form={form} field="max" />
      </div>
    </Sheet>
  );
}
