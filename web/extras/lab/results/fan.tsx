import type { JSX } from "preact";
import type { Figures, Spread } from "../../../../core/extras/lab/figures/figures.ts";
import { count } from "../../../../core/words/numbers.ts";
import { Band, Chart, Curve, type Frame, Key, type Point } from "../../../ui/chart/chart.tsx";
import { Grid } from "../../../ui/lists.tsx";
import { labWords } from "../words.ts";

const PERCENTILES = ["p5", "p25", "p50", "p75", "p95"] as const;

interface Props {
  readonly title: string;
  readonly chips: number;
  readonly figures: Figures;
  readonly frame: Frame;
}

/** Where the sessions' chips stand as the throws go by. */
export function Fan({ title, chips, figures: { fan, spread }, frame }: Props): JSX.Element {
  const t = labWords();
  const line = (of: keyof Spread): Point[] => [[0, chips], ...fan.map((mark): Point => [mark.throws, mark[of]])];
  const label = t.fan(title, frame.width, spread.p50, spread.p5, spread.p95);
  return (
    <div>
      <Chart frame={frame} label={label} level={chips} nameOf={count} end={t.throws(frame.width)}>
        <Band frame={frame} kind="outer" lower={line("p5")} upper={line("p95")} />
        <Band frame={frame} kind="inner" lower={line("p25")} upper={line("p75")} />
        <Curve frame={frame} points={line("p50")} />
      </Chart>
      <Key names={t.bands} />
      <details>
        <summary class="aside">{t.asTable}</summary>
        <Grid
          class="figures"
          caption={t.percentiles}
          head={[t.throw, ...PERCENTILES.map((each) => `${each.slice(1)}%`)]}
          rows={fan.map((mark) => [mark.throws, ...PERCENTILES.map((each) => mark[each])].map(count))}
        />
      </details>
    </div>
  );
}
