import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Figures } from "../../../../core/extras/lab/figures/figures.ts";
import { isPlayable } from "../../../../core/extras/lab/figures/figures.ts";
import { average, plusOrMinus, share, span } from "../../../../core/extras/lab/figures/text.ts";
import type { Setup } from "../../../../core/extras/lab/setup.ts";
import { inChipsAt, underMinimum } from "../../../../core/extras/lab/steps/edit.ts";
import { isBuilt } from "../../../../core/extras/lab/steps/format.ts";
import type { Strategy } from "../../../../core/extras/lab/strategy/format.ts";
import { cautionsOf, missingFigures } from "../../../../core/extras/lab/words/narration/findings.ts";
import { count, percent, signed } from "../../../../core/words/numbers.ts";
import type { Frame } from "../../../ui/chart/chart.tsx";
import { Button, Link } from "../../../ui/controls/button.tsx";
import { planAddress, stepThroughAddress } from "../addresses.ts";
import type { LabForm } from "../form.ts";
import { builderAddress, referenceTo } from "../link.ts";
import { playAtTable } from "../play/address.ts";
import { justSaved } from "../strategies/mine.ts";
import { isPreset, lineOf, titleOf } from "../strategies/titles.ts";
import { labWords } from "../words.ts";
import { Cautions, cautionWords } from "./cautions.tsx";
import { Endings } from "./endings.tsx";
import { Fan } from "./fan.tsx";

type Fact = readonly [name: string, figure: string, error?: string];

function factsOf(figures: Figures, { pace }: Setup): Fact[] {
  const t = labWords();
  const { ahead, aheadError, reached, reachedError, lasts, spread, hand } = figures;
  const chance = (name: string, value: number, error: number | null): Fact => [
    name,
    share(value),
    plusOrMinus(error && 100 * error),
  ];
  return [
    [t.lasts, t.findings.time(lasts.p25 / pace)],
    reached === null ? chance(t.ahead, ahead, aheadError) : chance(t.reached, reached, reachedError),
    [t.spread, t.between(count(spread.p5), count(spread.p95))],
    [t.worstHand, signed(hand.worst)],
    [t.edge, percent(figures.cost / figures.wagered)],
  ];
}

/** What a session takes and costs. How sessions end is in the picture above the cards. */
function summaryOf(figures: Figures): string[] {
  const t = labWords();
  const { outlay, needs, hourly, hourlyError } = figures;
  if (!isPlayable(figures)) return [t.notPlayable];
  const facts = [
    outlay.most > 0 && `${t.outlay} ${span(outlay)}`,
    needs && `${t.bring} ${count(needs.p90)}`,
    hourly !== null && `${t.hourly} ${average(hourly)} ${plusOrMinus(hourlyError)}`.trim(),
  ];
  return facts.filter((fact) => typeof fact === "string");
}

interface Props {
  readonly form: LabForm;
  readonly setup: Setup;
  readonly strategy: Strategy;
  readonly figures: Figures;
  readonly frame: Frame;
}

/** One strategy on one line, which unfolds to all that was found of it and what can be done with it. */
export function Card(props: Props): JSX.Element {
  const { strategy, figures } = props;
  const card = useRef<HTMLDetailsElement>(null);
  const isOpen = useSignal(false);
  const isNew = justSaved.value === strategy;
  useLayoutEffect(() => {
    if (isNew) isOpen.value = true;
    if (!isNew || !isOpen.value || !card.current?.open) return;
    card.current.scrollIntoView({ block: "start" });
    card.current.querySelector("summary")?.focus({ preventScroll: true });
    justSaved.value = null;
  });
  return (
    <details
      ref={card}
      class="panel lab-card"
      aria-label={titleOf(strategy)}
      open={isOpen.value}
      onToggle={({ currentTarget }) => {
        isOpen.value = currentTarget.open;
      }}
    >
      <summary>
        <b>{titleOf(strategy)}</b>{" "}
        <small>
          {summaryOf(figures).map((fact, place) => (
            <span key={place}>{fact} </span>
          ))}
        </small>
      </summary>
      {isOpen.value && <Unfolded {...props} />}
    </details>
  );
}

function Unfolded({ form, setup, strategy, figures, frame }: Props): JSX.Element {
  const t = labWords();
  const hasFigures = isPlayable(figures);
  const missing = missingFigures(t.findings, setup, figures).join(" ");
  const linked = { ...form.linked.value, strategies: [strategy] };
  // With a goal or a count of shooters, sessions end at different times, and a fan would mislead.
  const hasFan = hasFigures && !setup.goal && !setup.shooters;
  return (
    <div class="stack">
      {lineOf(strategy) && <p class="aside">{lineOf(strategy)}</p>}
      <Cautions lines={cautionsOf(cautionWords(), strategy, setup, figures)} />
      {isBuilt(strategy) && underMinimum(inChipsAt(strategy.system, setup.rules), setup.rules.min) && (
        <Link class="lit" to={builderAddress(form.linked.value, referenceTo(strategy))}>
          {t.builder.scaleUp}…
        </Link>
      )}
      {hasFigures && <Endings figures={figures} />}
      {hasFigures && (
        <dl>
          {factsOf(figures, setup).map(([name, figure, error]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>
                {figure} {error && <small>{error}</small>}
              </dd>
            </div>
          ))}
        </dl>
      )}
      {missing && <p class="aside">{missing}</p>}
      {hasFan && <Fan title={titleOf(strategy)} chips={setup.chips} figures={figures} frame={frame} />}
      <div class="lab-card-actions">
        {hasFigures && <Link to={planAddress(linked, figures.needs?.p90)}>{t.plan}</Link>}
        <Link to={stepThroughAddress(linked)}>{t.stepThrough}</Link>
        <Link to={builderAddress(form.linked.value, referenceTo(strategy))}>
          {isPreset(strategy) ? t.editCopy : t.edit}
        </Link>
        <Button changes onPress={() => playAtTable(strategy, setup)}>
          {t.playIt}
        </Button>
      </div>
    </div>
  );
}
