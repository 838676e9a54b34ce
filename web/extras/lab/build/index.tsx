import "./build.css";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { isProblem } from "../../../../core/extras/lab/problem.ts";
import { same } from "../../../../core/maths/same.ts";
import { Confirm } from "../../../ui/confirm.tsx";
import { Button } from "../../../ui/controls/button.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { openSheet } from "../../../ui/open-sheet.ts";
import { Screen } from "../../../ui/screen.tsx";
import { words } from "../../../words/index.ts";
import { Rules } from "../editor/rules.tsx";
import { useFigures } from "../results/use-figures.ts";
import { labWords } from "../words.ts";
import { Building } from "./building.ts";
import { Foot } from "./foot.tsx";
import { Steps } from "./steps.tsx";
import { Summary, ThrowAway } from "./summary.tsx";
import { Turns } from "./turns.tsx";

export function Builder(): JSX.Element {
  const [href, setHref] = useState(location.href);
  // Two links that differ only after the # do not load the page again.
  useEffect(() => {
    const follow = (): void => setHref(location.href);
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return <Page key={href} href={href} />;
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
        <div class="build-form">
          {system ? (
            <>
              <Steps building={building} system={system} />
              <Turns system={system} onChange={(next) => building.setSystem(next)} />
              <Button changes onPress={() => building.setRules(building.rulesOfSteps ?? [])}>
                {t.toRules}
              </Button>
            </>
          ) : (
            <RuleList building={building} />
          )}
        </div>
        <Summary building={building} figures={figures} />
      </div>
      <Foot building={building} figures={figures} />
    </Screen>
  );
}

function RuleList({ building }: { building: Building }): JSX.Element {
  const t = labWords().builder;
  const { rules = [] } = building.draft.value;
  const { rulesOfSteps } = building;
  function toSteps(): void {
    const back = (): void => building.backToSteps();
    if (same(rules, rulesOfSteps)) back();
    else void openSheet(<Confirm title={t.toSteps} text={t.losesRules} yes={t.toSteps} onYes={back} />);
  }
  return (
    <>
      <Rules wording={building.wording.value} rules={rules} onChange={(next) => building.setRules(next)} />
      <div class="buttons">
        <Button onPress={building.mayUndo.value ? () => building.undo() : undefined}>
          <Icon name="undo" />
          {words().casino.undo}
        </Button>
        {rulesOfSteps && <Button onPress={toSteps}>{t.toSteps}</Button>}
      </div>
    </>
  );
}
