import type { JSX } from "preact";
import { readChoice } from "../../../../core/extras/lab/setup.ts";
import { CASINO_CHOICES } from "../../../../core/games/casino-craps/state.ts";
import type { RuleValue } from "../../../../core/table/table.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Segments } from "../../../ui/controls/segments.tsx";
import { closeSheet } from "../../../ui/open-sheet.ts";
import { Sheet } from "../../../ui/sheet.tsx";
import type { LabForm } from "../form.ts";
import { labWords } from "../words.ts";
import { Box, Fault } from "./box.tsx";

const RULES = Object.keys(CASINO_CHOICES) as (keyof typeof CASINO_CHOICES)[];

export function HouseRules({ form }: { form: LabForm }): JSX.Element {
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
      <Box form={form} field="max" />
    </Sheet>
  );
}
