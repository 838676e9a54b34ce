import "./build.css";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { isProblem } from "../../../../core/extras/lab/problem.ts";
import { rulesFrom } from "../../../../core/extras/lab/steps/rules.ts";
import { same } from "../../../../core/maths/same.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { TextBox } from "../../../ui/controls/field.tsx";
import { useAddress } from "../../../ui/hooks.ts";
import { Screen } from "../../../ui/screen.tsx";
import { Confirm, openSheet } from "../../../ui/sheet.tsx";
import { useFigures } from "../results/running.ts";
import { textOfRules } from "../strategies/drafts.ts";
import { labWords } from "../words.ts";
import { Building, type BuildingProps } from "./building.ts";
import { Groups } from "./groups.tsx";
import { Foot, Summary, ThrowAway } from "./summary.tsx";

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
  // The draft as it was found, which is announced until it is changed.
  const [left] = useState(building.isChanged.value && building.draft.value);
  const [isText, strategy] = [building.isText.value, building.strategy.value];
  const figures = useFigures(isProblem(strategy) ? null : strategy, building.setup.value);
  return (
    <Screen title={t.title} back={building.labAddress.value}>
      {same(left, building.draft.value) && (
        <p class="lab-line">
          <span>{t.draft}</span> <ThrowAway building={building} />
        </p>
      )}
      <div class="build stack">
        <div class="stack">
          {isText ? <RuleText building={building} /> : <Groups building={building} />}
          {!isText && !isProblem(strategy) && (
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
function RuleText({ building }: BuildingProps): JSX.Element {
  const { builder: t, findings } = labWords();
  const [{ text = "", system }, strategy] = [building.draft.value, building.strategy.value];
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
      <TextBox
        label={t.rules}
        rows={12}
        spellcheck={false}
        autocapitalize="off"
        value={text}
        onType={(to) => building.type("text", to)}
      />
      <p class="lab-fault" role="status">
        {isProblem(strategy) && findings.problem(strategy)}
      </p>
      {system && <Button onPress={toSteps}>{t.toSteps}</Button>}
    </>
  );
}
