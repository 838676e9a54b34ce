import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { MOST } from "../../../../core/extras/lab/limits.ts";
import { isProblem } from "../../../../core/extras/lab/problem.ts";
import { readRolls } from "../../../../core/extras/lab/rolls/read.ts";
import { READINGS, type ReadAs } from "../../../../core/extras/lab/rolls/roll.ts";
import { accountOf } from "../../../../core/extras/lab/words/narration/findings.ts";
import { loadText, save } from "../../../storage.ts";
import { Button, Buttons } from "../../../ui/controls/button.tsx";
import { TextBox } from "../../../ui/controls/field.tsx";
import { OpenFile } from "../files.tsx";
import type { FormProps } from "../form.ts";
import { labWords } from "../words.ts";
import { Replays } from "./replays.tsx";

const KEY = "rolls";

/** The rolls in the box. They may have been typed throw by throw, so a reload keeps them. */
export const typedRolls = signal(loadText(KEY));

function change(typed: string): void {
  typedRolls.value = typed;
  if (typed.length <= MOST.rollsBytes) save(KEY, typed);
}

/** The rolls or what is wrong with them, and the other way to read them, if there is one. */
function readingOf(written: string, as: ReadAs | undefined) {
  const reading = written.trim() ? readRolls(written, as) : null;
  if (!isProblem(reading)) return { reading, problem: null, other: reading?.or };
  return { reading: null, problem: reading, other: READINGS.find((each) => !isProblem(readRolls(written, each))) };
}

export function OwnRolls({ form }: FormProps): JSX.Element {
  const t = labWords();
  const experiment = form.experiment.value;
  const as = READINGS.find((each) => each === form.typed.value.as);
  const { reading, problem, other } = useMemo(() => readingOf(typedRolls.value, as), [typedRolls.value, as]);
  const [read, ...skipped] = reading ? accountOf(t.findings, reading) : [];

  // A new text is read afresh, whether the last was read as faces or as totals.
  function replace(written: string): void {
    change(written);
    form.pick("as", "");
  }
  return (
    <>
      <div class="stack">
        <TextBox
          label={t.rolls.label}
          rows={4}
          placeholder={t.rolls.how}
          spellcheck={false}
          value={typedRolls.value}
          onType={(text) => (text ? change(text) : replace(text))}
        />
        <p class="lab-account" role="status">
          {read}
          {skipped.map((line) => (
            <small key={line}>{line}</small>
          ))}
        </p>
        <p class="lab-fault" role="alert">
          {problem && t.cannotUse(t.rolls.these, t.findings.problem(problem))}
        </p>
        <Buttons>
          <OpenFile label={t.rolls.open} mostBytes={MOST.rollsBytes} onText={replace} />
          {other && (
            <Button changes onPress={() => form.pick("as", other)}>
              {t.rolls.readAs[other]}
            </Button>
          )}
        </Buttons>
      </div>
      {reading && experiment && <Replays experiment={experiment} typed={form.linked.value.typed} reading={reading} />}
    </>
  );
}
