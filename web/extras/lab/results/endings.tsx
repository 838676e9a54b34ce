import "../../../ui/chart/chart.css";
import "./endings.css";
import type { JSX } from "preact";
import { ENDINGS, type Ending } from "../../../../core/extras/lab/figures/figures.ts";
import { share } from "../../../../core/extras/lab/figures/text.ts";
import { labWords } from "../words.ts";

type Shares = Readonly<Record<Ending, number>>;

/** The four ways in which sessions end, as one bar. */
export function EndingsBar({ figures }: { figures: Shares }): JSX.Element {
  const label = ENDINGS.map((ending) => `${labWords().endings[ending]} ${share(figures[ending])}`).join(", ");
  return (
    <span class="lab-endings" role="img" aria-label={label}>
      {ENDINGS.map((ending) => (
        <span key={ending} data-ending={ending} style={{ width: `${100 * figures[ending]}%` }} />
      ))}
    </span>
  );
}

/** Names the endings that occur in these bars. For a single bar it gives their shares too. */
export function EndingsKey({ all }: { all: readonly Shares[] }): JSX.Element {
  const only = all.length === 1 ? all[0] : undefined;
  return (
    <p class="chart-key">
      {ENDINGS.filter((ending) => all.some((figures) => figures[ending] > 0)).map((ending) => (
        <small key={ending}>
          <i data-ending={ending} /> {labWords().endings[ending]} {only && <b>{share(only[ending])}</b>}
        </small>
      ))}
    </p>
  );
}

export function Endings({ figures }: { figures: Shares }): JSX.Element {
  return (
    <div>
      <EndingsBar figures={figures} />
      <EndingsKey all={[figures]} />
    </div>
  );
}
