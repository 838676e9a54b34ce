import type { JSX } from "preact";
import { isPlayable, riskOf } from "../../../../core/extras/lab/figures/figures.ts";
import { average, share } from "../../../../core/extras/lab/figures/text.ts";
import { isProblem } from "../../../../core/extras/lab/problem.ts";
import type { Strategy } from "../../../../core/extras/lab/strategy/format.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Terms } from "../../../ui/lists.tsx";
import { say } from "../../../ui/toast.tsx";
import type { FiguresSoFar } from "../results/use-figures.ts";
import { labWords } from "../words.ts";
import type { Building } from "./building.ts";

/** Uses the strategy, unless it lacks something or a field holds what could not be read. */
export function whenWhole(building: Building, use: (strategy: Strategy) => void): void {
  const { builder: t, findings } = labWords();
  const wrong = document.querySelector<HTMLInputElement>(".build input:invalid");
  const strategy = building.strategy.value;
  wrong?.focus();
  if (wrong) say(wrong.validationMessage);
  else if (!isProblem(strategy)) use(strategy);
  else say(building.system.value && strategy.problem === "noBets" ? t.needsBet : findings.problem(strategy));
}

/** What the foot says in place of figures, if there can be none. */
function lackText({ strategy, system }: Building, figures: FiguresSoFar | null): string {
  const t = labWords();
  const read = strategy.value;
  if (!isProblem(read)) return figures && !isPlayable(figures) ? t.notPlayable : "";
  if (!system.value) return t.builder.needsMending;
  return read.problem === "noBets" ? t.builder.needsBet : t.findings.problem(read);
}

/** The figures and Save stay in view, whatever is being changed. A figure that is yet to come shows as dots. */
export function Foot({ building, figures }: { building: Building; figures: FiguresSoFar | null }): JSX.Element {
  const t = labWords();
  const lack = lackText(building, figures);
  const hourly = figures?.hourly;
  const facts = [
    [figures?.leftBehind ? t.builder.risk : t.ranOut, figures && share(riskOf(figures))],
    [building.setup.value.goal ? t.reached : t.ahead, figures && share(figures.reached ?? figures.ahead)],
    [t.hourly, hourly === undefined ? null : hourly === null ? "–" : average(hourly)],
  ];
  return (
    <div class="build-foot">
      {lack ? <p class="aside">{lack}</p> : <Terms terms={facts} isBusy={!figures} />}
      <Button look="action" changes onPress={() => whenWhole(building, (whole) => building.save(whole))}>
        {t.builder.save}
      </Button>
    </div>
  );
}
