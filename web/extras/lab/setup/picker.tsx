import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MOST } from "../../../../core/extras/lab/limits.ts";
import { PRESETS } from "../../../../core/extras/lab/presets/index.ts";
import { isProblem, type Problem } from "../../../../core/extras/lab/problem.ts";
import { readStrategy } from "../../../../core/extras/lab/steps/read.ts";
import type { Strategy } from "../../../../core/extras/lab/strategy/format.ts";
import { readBack } from "../../../../core/extras/lab/words/narration/index.ts";
import { isolated } from "../../../../core/words/call.ts";
import { Button, Buttons, Link } from "../../../ui/controls/button.tsx";
import { Field, TextBox } from "../../../ui/controls/field.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { closeSheet, Sheet } from "../../../ui/sheet.tsx";
import { say } from "../../../ui/toast.tsx";
import { OpenFile } from "../files.tsx";
import { type FormProps, usable } from "../form.ts";
import { builderAddress, isPreset, referenceTo, strategiesIn } from "../link.ts";
import { drafts } from "../strategies/drafts.ts";
import { keep, mine } from "../strategies/mine.ts";
import { lineOf, titleOf, usualNameOf } from "../strategies/titles.ts";
import { labWords } from "../words.ts";

/** How much of a strategy is read back in the list, when it has no description. */
const SENTENCES_SHOWN = 2;

/** "dont" finds Don't Pass, and "ironcross" the Iron Cross. */
const folded = (text: string): string =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

export function Picker({ form }: FormProps): JSX.Element {
  const { picker: t, ...page } = labWords();
  const sought = useSignal("");
  const isOpening = useSignal(false);
  // A strategy that came in a link is not saved. It stays listed so that it does not vanish when it is unticked.
  const [linked] = useState(() => form.strategies.value.filter((each) => !isPreset(each)));
  const wording = { words: labWords(), rules: usable(form.setup.value).rules };

  function describe(strategy: Strategy): string {
    const line = lineOf(strategy) || readBack(wording, strategy).sentences.slice(0, SENTENCES_SHOWN).join(" ");
    return isPreset(strategy) || mine.value.includes(strategy) ? line : `${t.fromLink} ${line}`;
  }
  const matches = (text: string): boolean =>
    sought.value.split(/\s+/).every((word) => folded(text).includes(folded(word)));
  const listed = [...new Set([...mine.value, ...linked, ...PRESETS])].filter((strategy) =>
    matches(titleOf(strategy) + strategy.name + describe(strategy)),
  );
  const unsaved = drafts().flatMap(([reference, draft]) => {
    const title = t.draft(isolated(draft.name.trim() || usualNameOf(draft, wording)));
    return matches(title) ? [{ reference, title }] : [];
  });
  const builderOf = (reference?: string): string => builderAddress(form.linked.value, reference);
  function toggle(strategy: Strategy, box: HTMLInputElement): void {
    if (box.checked) form.tick(strategy);
    else form.untick(strategy);
    // One strategy too many is refused.
    box.checked = form.strategies.value.includes(strategy);
  }

  return (
    <Sheet title={page.strategies} done={page.done}>
      <Buttons>
        <Link class="lit" to={builderOf()}>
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
      <ul class="lab-picker">
        {unsaved.map(({ reference, title }) => (
          <li key={reference} class="lab-line">
            <Link look="row" to={builderOf(reference)}>
              {title}
            </Link>
          </li>
        ))}
        {listed.map((strategy, index) => (
          <li key={index} class="lab-line">
            <label class="row">
              <input
                type="checkbox"
                checked={form.strategies.value.includes(strategy)}
                onChange={({ currentTarget }) => toggle(strategy, currentTarget)}
              />
              <span>
                <b>{titleOf(strategy)}</b> <small>{describe(strategy)}</small>
              </span>
            </label>
            <Link icon="sliders" label={page.editNamed(titleOf(strategy))} to={builderOf(referenceTo(strategy))} />
          </li>
        ))}
      </ul>
    </Sheet>
  );
}

function Opener({ form }: FormProps): JSX.Element {
  const t = labWords();
  const pasted = useSignal("");

  function open(read: readonly (Strategy | Problem)[], source: string): void {
    for (const each of read) {
      if (!isProblem(each)) form.tick(keep(each, form.strategies.value));
    }
    const problem = read.find(isProblem);
    if (problem) say(t.cannotUse(source, t.findings.problem(problem)));
    else closeSheet();
  }

  return (
    <div class="stack">
      <TextBox label={t.picker.paste} rows={3} value={pasted.value} onType={(text) => (pasted.value = text)} />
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
