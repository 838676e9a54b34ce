import type { JSX } from "preact";
import { YARDSTICKS } from "../../../../core/extras/lab/answers/yardsticks.ts";
import type { Figures } from "../../../../core/extras/lab/figures/figures.ts";
import type { Question } from "../../../../core/extras/lab/questions.ts";
import type { Setup } from "../../../../core/extras/lab/setup.ts";
import { signed } from "../../../../core/words/numbers.ts";
import { type Bar, Bars } from "../../../ui/chart/bars.tsx";
import { Key } from "../../../ui/chart/chart.tsx";
import { labWords } from "../words.ts";

/** Questions whose figure is a share, so that a full bar means always. */
const SHARES: readonly Question[] = ["goal", "odds"];

function barOf({ ask, pace }: Setup, figures: Figures): Bar {
  const { name: label, lasts, needs, hand } = figures;
  const t = labWords();
  if (ask === "lasts")
    return { label, figure: t.findings.time(lasts.p25 / pace), solid: [0, lasts.p25], outer: [0, lasts.p50] };
  if (ask === "shooters") {
    const figure = t.between(signed(hand.p5), signed(hand.p95));
    return { label, figure, outer: [hand.p5, hand.p95], inner: [hand.p25, hand.p75], mark: 0 };
  }
  const { figureOf, textOf } = YARDSTICKS[ask];
  const value = figureOf(figures) ?? 0;
  return { label, figure: textOf(value), solid: [0, value], ...(ask === "needs" && { outer: [0, needs?.p99 ?? 0] }) };
}

/** A bar for each strategy, all by the question's one yardstick. */
export function Picture({ setup, ranked }: { setup: Setup; ranked: readonly Figures[] }): JSX.Element {
  const { caption, key } = labWords().pictures[setup.ask];
  const length = setup.shooters || setup.goal ? 0 : setup.throws;
  const most = setup.ask === "lasts" ? length : Number(SHARES.includes(setup.ask));
  return (
    <figure class="lab-picture">
      <figcaption class="aside">{caption}</figcaption>
      <Bars label={caption} most={most} bars={ranked.map((each) => barOf(setup, each))} />
      {key && <Key names={key} />}
    </figure>
  );
}
