import type { JSX } from "preact";
import { average, share } from "../../../../core/extras/lab/figures/text.ts";
import type { PlanWords } from "../../../../core/extras/lab/words/en/plan.ts";
import { count } from "../../../../core/words/numbers.ts";
import { type FiguresSoFar, useFigures } from "../results/use-figures.ts";
import { labWords } from "../words.ts";
import type { ChosenProps } from "./linked.tsx";

function sentencesOf(t: PlanWords, figures: FiguresSoFar): string[] {
  const { findings } = labWords();
  const { needs, hourly, ranOut, ahead, reached, capped, wagered } = figures;
  const sentences = [
    wagered === 0 ? findings.noBets : t.endings(share(ranOut), share(ahead)),
    reached !== null && t.reached(share(reached)),
    needs && t.needs(needs.p90),
    hourly && t.hourly(average(hourly)),
    capped > 0 && findings.capped(share(capped)),
  ];
  return sentences.filter((sentence) => typeof sentence === "string");
}

/** What to bring, and plainly what becomes of it. The figures are the lab's, from the same dice. */
export function Costs({ t, strategy, setup }: ChosenProps): JSX.Element {
  const figures = useFigures(strategy, setup);
  const isDone = figures?.sessions === setup.sessions && figures.hourly !== undefined;
  const headlines = [
    [t.bring, count(setup.chips)],
    [t.cost, figures && average(figures.cost)],
    [t.runsOut, figures && share(figures.ranOut)],
  ];
  return (
    <section class="outcome" aria-busy={!isDone}>
      <dl>
        {headlines.map(([name, figure]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{figure ?? "…"}</dd>
          </div>
        ))}
      </dl>
      <p>
        {figures ? sentencesOf(t, figures).join(" ") : t.counting} <b>{t.noSystem}</b>
      </p>
    </section>
  );
}
