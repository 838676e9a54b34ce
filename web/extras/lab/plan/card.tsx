import "./card.css";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { planOf } from "../../../../core/extras/lab/plan/plan.ts";
import { isBuilt } from "../../../../core/extras/lab/steps/format.ts";
import { refusedCautions } from "../../../../core/extras/lab/words/narration/findings.ts";
import { readBack, sentencesOf } from "../../../../core/extras/lab/words/narration/index.ts";
import { leavingText, payoutCells, requestText } from "../../../../core/extras/lab/words/narration/plan.ts";
import { cautionWords } from "../results/cautions.tsx";
import { isPreset, lineOf, titleOf } from "../strategies/titles.ts";
import { labWords } from "../words.ts";
import { Costs } from "./costs.tsx";
import type { ChosenProps } from "./linked.tsx";

/** So many bytes of text fill a printed page at full size. Bytes allow for wide Japanese letters. */
const PAGE_OF_TEXT = 2600;
/** A line's unfilled end, and a row of the table, take the room of about so many. */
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
  const steps = parts
    .filter(({ leaves }) => !leaves)
    .map(({ text, requests, payouts }) => ({
      text,
      said: requests.map((request) => requestText(t, wording, request)).join(" "),
      rows: payouts.map((payout) => payoutCells(t, wording, payout)),
    }));
  const leaving = [...readBack(wording, strategy).leaving, ...leavingText(t, labWords().findings, setup), t.colourUp];
  const lines = [...about, ...arriving, ...steps.flatMap(({ text, said }) => [text, said]), ...leaving];

  return (
    <article class="plan-card" style={{ "--fit": printScale(lines, steps.flatMap(({ rows }) => rows).length) }}>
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
                <Step key={place} {...step} />
              ))}
            </ul>
            {parts.some(({ payouts }) => payouts.some((each) => each.hasCommission)) && <p>{t.afterCommission}</p>}
          </section>
          <Lines title={t.leave} lines={leaving} />
        </div>
      )}
    </article>
  );
}

function Step({ text, said, rows }: { text: string; said: string; rows: string[][] }): JSX.Element {
  return (
    <li>
      <b>{text}</b>
      {said && <p>{said}</p>}
      {rows.length > 0 && (
        <table>
          <tbody>
            {rows.map(([bet, rate, wins], place) => (
              <tr key={place}>
                <th scope="row">{bet}</th>
                <td>{rate}</td>
                <td>{wins}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </li>
  );
}
