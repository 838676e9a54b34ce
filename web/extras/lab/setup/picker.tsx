import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MOST } from "../../../../core/extras/lab/limits.ts";
import { PRESETS } from "../../../../core/extras/lab/presets/index.ts";
import { isProblem, type Problem } from "../../../../core/extras/lab/problem.ts";
import { USUAL_SETUP } from "../../../../core/extras/lab/setup.ts";
import { readStrategy } from "../../../../core/extras/lab/steps/read.ts";
import type { Strategy } from "../../../../core/extras/lab/strategy/format.ts";
import { readBack } from "../../../../core/extras/lab/words/narration/index.ts";
import { same } from "../../../../core/maths/same.ts";
import { isolated } from "../../../../core/words/call.ts";
import { Button, Buttons, Link } from "../../../ui/controls/button.tsx";
import { Field } from "../../../ui/controls/field.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { closeSheet, Sheet } from "../../../ui/sheet.tsx";
import { say } from "../../../ui/toast.tsx";
import { OpenFile } from "../files.tsx";
import type { LabForm } from "../form.ts";
import { builderAddress, referenceTo } from "../link.ts";
import { drafts } from "../strategies/drafts.ts";
import { keep, mine } from "../strategies/mine.ts";
import { strategiesIn } from "../strategies/pasted.ts";
import { isPreset, lineOf, titleOf, usualNameOf } from "../strategies/titles.ts";
import { labWords } from "../words.ts";

/** Enough to tell one strategy from another. */
const SENTENCES_SHOWN = 2;

/** "dont" finds Don't Pass, and "ironcross" the Iron Cross. */
const folded = (text: string): string =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

export function Picker({ form }: { form: LabForm }): JSX.Element {
  const { picker: t, ...page } = labWords();
  const sought = useSignal("");
  const isOpening = useSignal(false);
  // One that came in a link is not kept, and must not vanish from under the finger that unticks it.
  const [linked] = useState(() => form.strategies.value.filter((each) => !isPreset(each)));
  const setup = form.setup.value;
  const wording = { words: labWords(), rules: (isProblem(setup) ? USUAL_SETUP : setup).rules };

  function describe(strategy: Strategy): string {
    const line = lineOf(strategy) || readBack(wording, strategy).sentences.slice(0, SENTENCES_SHOWN).join(" ");
    return isPreset(strategy) || mine.value.includes(strategy) ? line : `${t.fromLink} ${line}`;
  }
  const matches = (text: string): boolean =>
    sought.value.split(/\s+/).every((word) => folded(text).includes(folded(word)));
  const listed = [...new Set([...mine.value, ...linked, ...PRESETS])].filter((strategy) =>
    matches(titleOf(strategy) + strategy.name + describe(strategy)),
  );
  const unsaved = drafts()
    .map(
      ([reference, draft]) => [reference, t.draft(isolated(draft.name.trim() || usualNameOf(draft, wording)))] as const,
    )
    .filter(([, title]) => matches(title));

  const foot = (
    <Button look="action" onPress={closeSheet}>
      {page.done}
    </Button>
  );
  return (
    <Sheet title={page.strategies} foot={foot}>
      <Buttons>
        <Link class="lit" to={builderAddress(form.linked.value)}>
          <Icon name="plus" />
          {t.new}
        </Link>
        <Button expanded={isOpening.value} onPress={() => (isOpening.value = !isOpening.value)}>
          {t.openOrPaste}
        </Button>
      </Buttons>
      {isOpening.value && <Opener form={form} />}
      <Field label={t.search} text={sought} />
      {listed.length + unsaved.length === 0 && <p role="status">{t.noMatch}</p>}
      <ul class="rows lab-picker">
        {unsaved.map(([reference, title]) => (
          <li key={reference}>
            <Link look="row" class="lab-draft" to={builderAddress(form.linked.value, reference)}>
              {title}
            </Link>
          </li>
        ))}
        {listed.map((strategy, index) => (
          <li key={index}>
            <label>
              <input
                type="checkbox"
                checked={form.strategies.value.includes(strategy)}
                onChange={({ currentTarget }) => {
                  if (currentTarget.checked) form.tick(strategy);
                  else form.untick(strategy);
                  currentTarget.checked = form.strategies.value.includes(strategy);
                }}
              />
              <span>
                <b>{titleOf(strategy)}</b> <small>{describe(strategy)}</small>
              </span>
            </label>
            <Link
              icon="sliders"
              label={page.editNamed(titleOf(strategy))}
              to={builderAddress(form.linked.value, referenceTo(strategy))}
            />
          </li>
        ))}
      </ul>
    </Sheet>
  );
}

function Opener({ form }: { form: LabForm }): JSX.Element {
  const t = labWords();
  const pasted = useSignal("");

  function open(read: readonly (Strategy | Problem)[], source: string): void {
    for (const each of read) {
      if (isProblem(each)) continue;
      const ticked = form.strategies.value;
      const kept = keep(each, ticked);
      // It may be ticked already, as it came in a link.
      form.tick(
        kept,
        ticked.find((other) => same(other, kept)),
      );
    }
    const problem = read.find(isProblem);
    if (problem) say(t.cannotUse(source, t.findings.problem(problem)));
    else closeSheet();
  }

  return (
    <div class="stack">
      <textarea
        class="lab-text"
        aria-label={t.picker.paste}
        placeholder={t.picker.paste}
        rows={3}
        value={pasted}
        onInput={({ currentTarget }) => (pasted.value = currentTarget.value)}
      />
      <Buttons>
        <Button onPress={() => open(strategiesIn(pasted.value), t.picker.pasted)}>{t.picker.add}</Button>
        <OpenFile
          label={t.openStrategy}
          mostBytes={MOST.strategyBytes}
          onText={(text, file) => open([readStrategy(text)], file)}
        />
      </Buttons>
    </div>
  );
}
