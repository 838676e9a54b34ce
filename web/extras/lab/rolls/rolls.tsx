import "./rolls.css";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { MOST } from "../../../../core/extras/lab/limits.ts";
import { isProblem } from "../../../../core/extras/lab/problem.ts";
import { readRolls } from "../../../../core/extras/lab/rolls/read.ts";
import { READINGS, type ReadAs } from "../../../../core/extras/lab/rolls/roll.ts";
import { accountOf } from "../../../../core/extras/lab/words/narration/findings.ts";
import { loadText, save } from "../../../storage.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { OpenFile } from "../files.tsx";
import type { LabForm } from "../form.ts";
import { labWords } from "../words.ts";
import { Replays } from "./replays.tsx";

const KEY = "rolls";

/** The player's own rolls. The rolls in the box. They may have been typed throw by throw, so a reload keeps them. */
export const typedRolls = signal(loadText(KEY));

function change(typed: string): void {
  typedRolls.value = typed;
  if (typed.length <= MOST.rollsBytes) save(KEY, typed);
}

/** The rolls or their slip, and the other way to read them, if there is one. */
function readingOf(written: string, as: ReadAs | undefined) {
  const reading = written.trim() ? readRolls(written, as) : null;
  if (!isProblem(reading)) return { reading, problem: null, other: reading?.or };
  return { reading: null, problem: reading, other: READINGS.find((each) => !isProblem(readRolls(written, each))) };
}

export function OwnRolls({ form }: { form: LabForm }): JSX.Element {
  const t = labWords();
  const experiment = form.experiment.value;
  const as = READINGS.find((each) => each === form.typed.value.as);
  const { reading, problem, other } = useMemo(() => readingOf(typedRolls.value, as), [typedRolls.value, as]);
  const [read, ...skipped] = reading ? accountOf(t.findings, reading) : [];

  // A choice that was made for one text says nothing of the next.
  function replace(written: string): void {
    change(written);
    form.pick("as", "");
  }
  return (
    <>
      <div class="lab-rolls">
        <label>
          <span class="aside">{t.rolls.label}</span>
          <textarea
            class="lab-text"
            rows={4}
            placeholder={t.rolls.how}
            spellcheck={false}
            value={typedRolls.value}
            onInput={({ currentTarget: { value } }) => (value ? change(value) : replace(value))}
          />
        </label>
        <div role="status">
          {read}
          {skipped.map((line) => (
            <small key={line}>{line}</small>
          ))}
        </div>
        <p class="lab-fault" role="alert">
          {problem && t.cannotUse(t.rolls.these, t.findings.problem(problem))}
        </p>
        <OpenFile label={t.rolls.open} mostBytes={MOST.rollsBytes} onText={replace} />
        {other && (
          <Button changes onPress={() => form.pick("as", other)}>
            {t.rolls.readAs[other]}
          </Button>
        )}
      </div>
      {reading && experiment && <Replays experiment={experiment} typed={form.linked.value.typed} reading={reading} />}
    </>
  );
}
