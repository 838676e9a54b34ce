import "./card.css";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { planOf } from "../../../../core/extras/lab/plan/plan.ts";
import { refusedCautions } from "../../../../core/extras/lab/words/narration/cautions.ts";
import { readBack } from "../../../../core/extras/lab/words/narration/index.ts";
import { leavingText, payoutName, requestText } from "../../../../core/extras/lab/words/narration/plan.ts";
import { inLowestTerms } from "../../../../core/words/narration/casino-receipts.ts";
import { count } from "../../../../core/words/numbers.ts";
import { cautionWords } from "../results/cautions.tsx";
import { titleOf } from "../strategies/titles.ts";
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

export function PlanCard(props: ChosenProps): JSX.Element {
  const { t, wording, strategy, setup } = props;
  const { min, max, odds } = setup.rules;
  const { selfService, requests, payouts } = useMemo(() => planOf(strategy, setup), [strategy, setup]);
  const { sentences, leaving } = readBack(wording, strategy);
  const refused = refusedCautions(cautionWords(), strategy, setup);
  const said = [
    t.buyIn,
    ...(selfService.length > 0 ? [t.selfService(selfService.map(wording.words.rules.bet))] : []),
    ...requests.map((request) => requestText(t, wording, request)),
    t.colourUp,
  ];
  const scale = printScale([...sentences, ...leaving, ...said], payouts.length);

  return (
    <article class="plan-card" style={{ "--fit": scale }}>
      <header>
        <h2>{titleOf(strategy)}</h2>
        <p>{t.table(min, `${odds}×`, max)}</p>
      </header>
      {refused.length > 0 ? <p class="refused">{[...refused, t.noPlan].join(" ")}</p> : <Costs {...props} />}
      {refused.length === 0 && (
        <div class="parts">
          <Lines title={t.bets} lines={sentences} />
          <Lines title={t.leave} lines={[...leaving, ...leavingText(t, labWords().findings, setup)]} />
          <Lines title={t.say} lines={said} />
          <section>
            <h3>{t.pays}</h3>
            <table>
              <thead>
                <tr>
                  {t.columns.map((name) => (
                    <th key={name}>{name}</th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {payouts.map((payout, place) => (
                  <tr key={place}>
                    <th scope="row">{payoutName(t, wording, payout)}</th>
                    <td>{inLowestTerms(payout.odds)}</td>
                    <td>{payout.hits.map((hit) => hit.map(count).join("\u00a0→\u00a0")).join(", ")}</td>
                  </tr>
                ))}
              </tbody>
            </table>
            {payouts.some(({ hasCommission }) => hasCommission) && <p>{t.afterCommission}</p>}
          </section>
        </div>
      )}
    </article>
  );
}
