import "../../../ui/controls/field.css";
import "./setup.css";
import type { JSX } from "preact";
import { takesOdds } from "../../../../core/extras/lab/multiples.ts";
import { isProblem } from "../../../../core/extras/lab/problem.ts";
import { Button, Buttons, Link } from "../../../ui/controls/button.tsx";
import { openSheet } from "../../../ui/open-sheet.ts";
import type { LabForm } from "../form.ts";
import { builderAddress } from "../link.ts";
import { titleOf } from "../strategies/titles.ts";
import { labWords } from "../words.ts";
import { Box, Choice, Fault } from "./box.tsx";
import { HouseRules } from "./house-rules.tsx";
import { Picker } from "./picker.tsx";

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
          <Choice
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
