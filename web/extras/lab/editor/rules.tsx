import "./editor.css";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { MOST } from "../../../../core/extras/lab/limits.ts";
import type { Rule } from "../../../../core/extras/lab/strategy/format.ts";
import type { Wording } from "../../../../core/extras/lab/words/narration/layout.ts";
import { ruleText } from "../../../../core/extras/lab/words/narration/rules.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { labWords } from "../words.ts";
import { RULES } from "./blanks.ts";
import { Add } from "./controls.tsx";
import { RuleForm } from "./rule.tsx";

interface Props {
  readonly wording: Wording;
  readonly rules: readonly Rule[];
  readonly onChange: (rules: Rule[]) => void;
}

/** The list of rules, for what steps cannot say. */
export function Rules({ wording, rules, onChange }: Props): JSX.Element {
  const { editor: t, rules: ruleWords } = labWords();
  const opened = useSignal<number | null>(null);

  function edit(next: Rule[], open: number | null): void {
    onChange(next);
    opened.value = open;
  }

  function mover(rule: Rule, from: number, to: number): (() => void) | undefined {
    if (to in rules) return () => edit(rules.toSpliced(from, 1).toSpliced(to, 0, rule), to);
  }

  return (
    <>
      <p class="aside">{t.how}</p>
      <ol class="strategy-rules">
        {rules.map((rule, index) => (
          <li key={index}>
            <Button
              look="row"
              expanded={opened.value === index}
              onPress={() => {
                opened.value = opened.value === index ? null : index;
              }}
            >
              <b>{index + 1}</b> <span>{ruleText(wording, rule)}</span>
            </Button>
            {opened.value === index && (
              <div class="rule-form">
                <RuleForm wording={wording} rule={rule} onChange={(next) => onChange(rules.with(index, next))} />
                <div class="rule-tools">
                  <Button onPress={mover(rule, index, index - 1)}>{t.up}</Button>
                  <Button onPress={mover(rule, index, index + 1)}>{t.down}</Button>
                  <Button onPress={() => edit(rules.toSpliced(index, 1), null)}>{t.removeRule}</Button>
                </div>
              </div>
            )}
          </li>
        ))}
      </ol>
      {rules.length < MOST.rules && (
        <Add
          label={t.addRule}
          items={Object.values<Rule>(RULES)}
          nameOf={(rule) => ruleWords.actions[rule.do][0]}
          onAdd={(rule) => edit([...rules, rule], rules.length)}
        />
      )}
    </>
  );
}
