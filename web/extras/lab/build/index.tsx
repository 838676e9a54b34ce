import "./build.css";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { isProblem } from "../../../../core/extras/lab/problem.ts";
import { rulesFrom } from "../../../../core/extras/lab/steps/rules.ts";
import { same } from "../../../../core/maths/same.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { useAddress } from "../../../ui/hooks.ts";
import { Screen } from "../../../ui/screen.tsx";
import { Confirm, openSheet } from "../../../ui/sheet.tsx";
import { useFigures } from "../results/use-figures.ts";
import { textOfRules } from "../strategies/drafts.ts";
import { labWords } from "../words.ts";
import { Building } from "./building.ts";
import { Foot } from "./foot.tsx";
import { Groups } from "./groups.tsx";
import { Summary, ThrowAway } from "./summary.tsx";

export function Builder(): JSX.Element {
  const [href] = useAddress();
  return <Page key={href} href={href} />;
}

/** The rules that a draft's steps come to, if it has steps. */
function textOfSteps({ draft: { value: draft } }: Building): string | undefined {
  return draft.system && textOfRules(rulesFrom(draft.system).map(([rule]) => rule));
}

function Page({ href }: { href: string }): JSX.Element {
  const t = labWords().builder;
  const building = useMemo(() => new Building(href), []);
  const [left] = useState(building.isChanged.value && building.draft.value);
  const [system, strategy] = [building.system.value, building.strategy.value];
  const figures = useFigures(isProblem(strategy) ? null : strategy, building.setup.value);
  return (
    <Screen title={t.title} back={building.labAddress.value}>
      {same(left, building.draft.value) && (
        <p class="build-draft">
          {t.draft} <ThrowAway building={building} />
        </p>
      )}
      <div class="build">
        <div class="stack">
          {system ? <Groups building={building} system={system} /> : <RuleText building={building} />}
          {system && !isProblem(strategy) && (
            <Button changes onPress={() => building.type("text", textOfSteps(building) ?? "")}>
              {t.toRules}
            </Button>
          )}
        </div>
        <Summary building={building} figures={figures} />
      </div>
      <Foot building={building} figures={figures} />
    </Screen>
  );
}

/** Rules are edited as the text of their file, for what steps cannot say. */
function RuleText({ building }: { building: Building }): JSX.Element {
  const { builder: t, findings } = labWords();
  const [{ text, system }, strategy] = [building.draft.value, building.strategy.value];
  function toSteps(): void {
    const back = (): void => building.backToSteps();
    if (text === textOfSteps(building)) back();
    else void openSheet(<Confirm title={t.toSteps} text={t.losesRules} yes={t.toSteps} onYes={back} />);
  }
  return (
    <>
      <p class="aside">
        {t.rulesHow} <a href="/strategy.schema.json">{t.schema}</a>
      </p>
      <textarea
        class="lab-text build-rules"
        aria-label={t.rules}
        aria-invalid={isProblem(strategy)}
        autocapitalize="off"
        spellcheck={false}
        rows={12}
        value={text}
        onInput={({ currentTarget }) => building.type("text", currentTarget.value)}
      />
      <p class="lab-fault" role="status">
        {isProblem(strategy) && findings.problem(strategy)}
      </p>
      {system && <Button onPress={toSteps}>{t.toSteps}</Button>}
    </>
  );
}
