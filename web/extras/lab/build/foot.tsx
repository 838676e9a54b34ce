import type { JSX } from "preact";
import { average, share } from "../../../../core/extras/lab/figures/text.ts";
import { isProblem } from "../../../../core/extras/lab/problem.ts";
import type { Strategy } from "../../../../core/extras/lab/strategy/format.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { say } from "../../../ui/toast.tsx";
import type { FiguresSoFar } from "../results/use-figures.ts";
import { labWords } from "../words.ts";
import type { Building } from "./building.ts";

function lackText({ strategy, system }: Building): string {
  const { builder: t, findings } = labWords();
  const read = strategy.value;
  if (!isProblem(read)) return "";
  if (read.problem === "noBets") return t.needsBet;
  return !system.value && read.problem === "empty" ? t.needsRule : findings.problem(read);
}

/** Uses the strategy, unless it lacks something or a box holds what could not be read. */
export function whenWhole(building: Building, use: (strategy: Strategy) => void): void {
  const wrong = document.querySelector<HTMLElement>('.build [aria-invalid="true"]');
  const strategy = building.strategy.value;
  wrong?.focus();
  if (wrong || isProblem(strategy)) say(wrong?.title ?? lackText(building));
  else use(strategy);
}

/** The figures and Save stay in view, whatever is being changed. */
export function Foot({ building, figures }: { building: Building; figures: FiguresSoFar | null }): JSX.Element {
  const t = labWords();
  const facts = figures && [
    [t.ranOut, share(figures.ranOut)],
    figures.reached === null ? [t.ahead, share(figures.ahead)] : [t.reached, share(figures.reached)],
    [t.hourly, figures.hourly === undefined ? "…" : figures.hourly === null ? "–" : average(figures.hourly)],
  ];
  return (
    <div class="build-foot">
      {facts && figures.wagered > 0 && figures.refused.length === 0 ? (
        <dl>
          {facts.map(([name, figure]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{figure}</dd>
            </div>
          ))}
        </dl>
      ) : (
        <p class="aside">{figures ? t.notPlayable : lackText(building)}</p>
      )}
      <Button look="action" changes onPress={() => whenWhole(building, (whole) => building.save(whole))}>
        {t.builder.save}
      </Button>
    </div>
  );
}
