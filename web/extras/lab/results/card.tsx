import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Figures, isPlayable } from "../../../../core/extras/lab/figures/figures.ts";
import { average, plusOrMinus, share, span } from "../../../../core/extras/lab/figures/text.ts";
import type { Setup } from "../../../../core/extras/lab/setup.ts";
import { inChipsAt, underMinimum } from "../../../../core/extras/lab/steps/edit.ts";
import { isBuilt } from "../../../../core/extras/lab/steps/format.ts";
import type { Strategy } from "../../../../core/extras/lab/strategy/format.ts";
import { cautionsOf, missingFigures } from "../../../../core/extras/lab/words/narration/findings.ts";
import { count, percent, signed } from "../../../../core/words/numbers.ts";
import type { Frame } from "../../../ui/chart/chart.tsx";
import { Button, Link } from "../../../ui/controls/button.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { Terms } from "../../../ui/lists.tsx";
import { builderAddress, isPreset, type Linked, planAddress, referenceTo, stepThroughAddress } from "../link.ts";
import { playAtTable } from "../play/address.ts";
import { justSaved } from "../strategies/mine.ts";
import { lineOf, titleOf } from "../strategies/titles.ts";
import { cautionWords, labWords } from "../words.ts";
import { Cautions } from "./cautions.tsx";
import { Endings } from "./endings.tsx";
import { Fan } from "./fan.tsx";

type Fact = readonly [name: string, figure: ComponentChildren];

function factsOf(figures: Figures, { pace }: Setup): Fact[] {
  const t = labWords();
  const { ahead, aheadError, reached, reachedError, lasts, spread, hand } = figures;
  const chance = (name: string, value: number, error: number | null): Fact => [
    name,
    <>
      {share(value)} <small>{plusOrMinus(error && 100 * error)}</small>
    </>,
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
  /** The whole experiment, which the builder comes back to. */
  readonly linked: Linked;
  readonly setup: Setup;
  readonly strategy: Strategy;
  readonly figures: Figures;
  readonly frame: Frame;
}

/** One strategy on one line, which unfolds to all that was found of it and what can be done with it. */
export function Card(props: Props): JSX.Element {
  const { strategy, figures } = props;
  const card = useRef<HTMLDetailsElement>(null);
  const isNew = justSaved.value === strategy;
  const isOpen = useSignal(false);
  const isShown = isOpen.value || isNew;
  useLayoutEffect(() => {
    if (!isNew) return;
    card.current?.scrollIntoView({ block: "start" });
    card.current?.querySelector("summary")?.focus({ preventScroll: true });
    isOpen.value = true;
    justSaved.value = null;
  }, [isNew]);
  const onToggle = (): unknown => (isOpen.value = card.current?.open ?? false);
  return (
    <details ref={card} class="panel lab-card" aria-label={titleOf(strategy)} open={isShown} onToggle={onToggle}>
      <summary class="lab-line">
        <b>{titleOf(strategy)}</b>{" "}
        <small>
          {summaryOf(figures).map((fact, place) => (
            <span key={place}>{fact} </span>
          ))}
        </small>
        <Icon name="back" />
      </summary>
      {isShown && <Unfolded {...props} />}
    </details>
  );
}

function Unfolded({ linked, setup, strategy, figures, frame }: Props): JSX.Element {
  const t = labWords();
  const hasFigures = isPlayable(figures);
  const missing = missingFigures(t.findings, setup, figures).join(" ");
  const alone = { ...linked, strategies: [strategy] };
  const builder = builderAddress(linked, referenceTo(strategy));
  // With a goal or a count of shooters, sessions end at different times, and a fan would mislead.
  const hasFan = hasFigures && !setup.goal && !setup.shooters;
  return (
    <div class="stack">
      {lineOf(strategy) && <p class="aside">{lineOf(strategy)}</p>}
      <Cautions lines={cautionsOf(cautionWords(), strategy, setup, figures)} />
      {isBuilt(strategy) && underMinimum(inChipsAt(strategy.system, setup.rules), setup.rules.min) && (
        <Link class="lit" to={builder}>
          {t.builder.scaleUp}…
        </Link>
      )}
      {hasFigures && <Endings figures={figures} />}
      {hasFigures && <Terms class="lab-figures" terms={factsOf(figures, setup)} />}
      {missing && <p class="aside">{missing}</p>}
      {hasFan && <Fan title={titleOf(strategy)} chips={setup.chips} figures={figures} frame={frame} />}
      <div class="buttons">
        {hasFigures && <Link to={planAddress(alone, figures.needs?.p90)}>{t.plan}</Link>}
        <Link to={stepThroughAddress(alone)}>{t.stepThrough}</Link>
        <Link to={builder}>{isPreset(strategy) ? t.editCopy : t.edit}</Link>
        <Button changes onPress={() => playAtTable(strategy, setup)}>
          {t.playIt}
        </Button>
      </div>
    </div>
  );
}
