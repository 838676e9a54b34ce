import type { JSX } from "preact";
import { average, share } from "../../../../core/extras/lab/figures/text.ts";
import { MOST } from "../../../../core/extras/lab/limits.ts";
import type { PlanWords } from "../../../../core/extras/lab/words/en/plan.ts";
import { count } from "../../../../core/words/numbers.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Terms } from "../../../ui/lists.tsx";
import { planAddress } from "../link.ts";
import { Endings } from "../results/endings.tsx";
import { type FiguresSoFar, useFigures } from "../results/running.ts";
import { labWords } from "../words.ts";
import type { ChosenProps } from "./linked.tsx";

function costSentences(t: PlanWords, { needs, hourly, reached, capped, wagered }: FiguresSoFar): string[] {
  const { findings } = labWords();
  const sentences = [
    wagered === 0 && findings.noBets,
    reached !== null && t.reached(share(reached)),
    needs && t.needs(needs.p90),
    hourly && t.hourly(average(hourly)),
    capped > 0 && findings.capped(share(capped)),
  ];
  return sentences.filter((sentence) => typeof sentence === "string");
}

/** What to bring, and how sessions with that bankroll end. The figures are the lab's, from the same dice. */
export function Costs({ t, strategy, setup, linked, bring, typedChips, turnTo }: ChosenProps): JSX.Element {
  const figures = useFigures(strategy, setup);
  const isDone = figures?.sessions === setup.sessions && figures.hourly !== undefined;
  const headlines = [
    [t.bring, count(setup.chips)],
    [t.cost, figures && average(figures.cost)],
    [labWords().ahead, figures && share(figures.ahead)],
  ];
  // A plan is for what the lab says to bring or for the typed bankroll, and offers the other.
  const needed = isDone && figures.needs && figures.needs.p90 <= MOST.chips ? figures.needs.p90 : setup.chips;
  const other = bring ? typedChips : needed;
  return (
    <section class="outcome" aria-busy={!isDone}>
      <Terms terms={headlines} />
      {figures && <Endings figures={figures} />}
      <p>
        {figures ? costSentences(t, figures).join(" ") : t.counting} <b>{t.noSystem}</b>
      </p>
      {other !== setup.chips && (
        <Button look="bare" onPress={() => turnTo(planAddress(linked, bring ? undefined : other))}>
          {t.planFor(other)}
        </Button>
      )}
    </section>
  );
}
