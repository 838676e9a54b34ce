import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { average, share } from "../../../../core/extras/lab/figures/text.ts";
import { MOST } from "../../../../core/extras/lab/limits.ts";
import { planOf } from "../../../../core/extras/lab/plan/plan.ts";
import { isBuilt } from "../../../../core/extras/lab/steps/format.ts";
import type { PlanWords } from "../../../../core/extras/lab/words/en/plan.ts";
import { refusedCautions } from "../../../../core/extras/lab/words/narration/findings.ts";
import { readBack, sentencesOf } from "../../../../core/extras/lab/words/narration/index.ts";
import { leavingText, payoutCells, requestText } from "../../../../core/extras/lab/words/narration/plan.ts";
import { count } from "../../../../core/words/numbers.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Grid, Terms } from "../../../ui/lists.tsx";
import { isPreset, planAddress } from "../link.ts";
import { Endings } from "../results/endings.tsx";
import { type FiguresSoFar, useFigures } from "../results/running.ts";
import { lineOf, titleOf } from "../strategies/titles.ts";
import { cautionWords, labWords } from "../words.ts";
import type { ChosenProps } from "./linked.tsx";

/** So many bytes of text fill a printed page at full size. Bytes allow for wide Japanese letters. */
const PAGE_OF_TEXT = 2600;
/** A line's unfilled end, and a row of the table, take the room of about this many bytes. */
const LINE_END = 25;
const TABLE_ROW = 70;

/** A long card is printed smaller, to stay on one page. */
function printScale(lines: readonly string[], rows: number): number {
  const bytes = new TextEncoder().encode(lines.join("")).length + LINE_END * lines.length + TABLE_ROW * rows;
  return Math.min(1, Math.sqrt(PAGE_OF_TEXT / bytes));
}

function Lines({ title, lines }: { title: string; lines: readonly string[] }): JSX.Element {
  return (
    <section>
      <h3>{title}</h3>
      <ul>
        {lines.map((line, place) => (
          <li key={place}>{line}</li>
        ))}
      </ul>
    </section>
  );
}

/** The card in the order of play: arriving, each step with its words and payouts, and leaving. */
export function PlanCard(props: ChosenProps): JSX.Element {
  const { t, wording, strategy, setup } = props;
  const { min, max, odds } = setup.rules;
  const sentences = sentencesOf(wording, strategy);
  const { selfService, parts } = useMemo(() => planOf(strategy, setup, sentences), [sentences, setup]);
  const refused = refusedCautions(cautionWords(), strategy, setup);
  const written = !isPreset(strategy) && isBuilt(strategy) && strategy.system.min;
  const about = [
    ...lineOf(strategy).split("\n"),
    written && written !== min ? labWords().builder.scaled(written) : "",
  ].filter(Boolean);
  const arriving = [t.buyIn, ...(selfService[0] ? [t.selfService(selfService.map(wording.words.rules.bet))] : [])];
  const steps = parts.filter(({ leaves }) => !leaves);
  const said = steps.map(({ requests }) => requests.map((request) => requestText(t, wording, request)).join(" "));
  const payouts = steps.flatMap((step) => step.payouts);
  const leaving = [...readBack(wording, strategy).leaving, ...leavingText(t, labWords().findings, setup), t.colourUp];
  const lines = [...about, ...arriving, ...steps.map(({ text }) => text), ...said, ...leaving];

  return (
    <article class="paper plan-card" style={{ "--fit": printScale(lines, payouts.length) }}>
      <header>
        <h2>{titleOf(strategy)}</h2>
        <p>{t.table(min, `${odds}×`, max)}</p>
      </header>
      {refused.length > 0 ? <p class="refused">{[...refused, t.noPlan].join(" ")}</p> : <Costs {...props} />}
      {refused.length === 0 && (
        <div class="parts">
          {about.length > 0 && <Lines title={t.about} lines={about} />}
          <Lines title={t.arrive} lines={arriving} />
          <section class="plan-steps">
            <h3>{t.bets}</h3>
            <ul>
              {steps.map((step, place) => (
                <li key={place}>
                  <b>{step.text}</b>
                  <p>{said[place]}</p>
                  {step.payouts[0] && <Grid rows={step.payouts.map((payout) => payoutCells(t, wording, payout))} />}
                </li>
              ))}
            </ul>
            {payouts.some((each) => each.hasCommission) && <p>{t.afterCommission}</p>}
          </section>
          <Lines title={t.leave} lines={leaving} />
        </div>
      )}
    </article>
  );
}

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
function Costs({ t, strategy, setup, linked, bring, typedChips, turnTo }: ChosenProps): JSX.Element {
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
