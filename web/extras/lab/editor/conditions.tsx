import type { JSX } from "preact";
import { MOST } from "../../../../core/extras/lab/limits.ts";
import type { Condition } from "../../../../core/extras/lab/strategy/format.ts";
import type { Wording } from "../../../../core/extras/lab/words/narration/layout.ts";
import { templateOf } from "../../../../core/extras/lab/words/narration/rules.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { labWords } from "../words.ts";
import { CONDITIONS } from "./blanks.ts";
import { ClauseForm } from "./clause.tsx";
import { Add, Remove } from "./controls.tsx";

/** The groups that the format lets each list hold. */
const GROUPS_IN = { rule: ["any"], any: ["all"], all: [] };

interface Props {
  readonly wording: Wording;
  readonly within: keyof typeof GROUPS_IN;
  readonly conditions: readonly Condition[];
  readonly onChange: (conditions: Condition[]) => void;
}

export function Conditions({ wording, within, conditions, onChange }: Props): JSX.Element {
  const { editor: t, rules } = labWords();
  const groups: readonly string[] = GROUPS_IN[within];
  const mayRemove = within === "rule" || conditions.length > 1;
  return (
    <div class="conditions">
      {conditions.map((condition, index) => {
        const change = (next: Condition): void => onChange(conditions.with(index, next));
        const of = "of" in condition && (
          <Conditions
            wording={wording}
            within={condition.test}
            conditions={condition.of}
            onChange={(members) => change({ ...condition, of: members } as Condition)}
          />
        );
        return (
          <div key={index} class="condition">
            <ClauseForm
              wording={wording}
              template={
                within === "rule" && index > 0 ? t.and(templateOf(wording, condition)) : templateOf(wording, condition)
              }
              clause={condition}
              onChange={change}
            />
            <Button pressed={condition.not === true} onPress={() => change({ ...condition, not: !condition.not })}>
              {t.not}
            </Button>
            {mayRemove && <Remove label={t.removeCondition} onPress={() => onChange(conditions.toSpliced(index, 1))} />}
            {of}
          </div>
        );
      })}
      {conditions.length < MOST.conditions && (
        <Add
          label={t.addCondition}
          items={Object.values<Condition>(CONDITIONS).filter((each) => !("of" in each) || groups.includes(each.test))}
          nameOf={({ test }) => rules.tests[test][0]}
          onAdd={(condition) => onChange([...conditions, condition])}
        />
      )}
    </div>
  );
}
