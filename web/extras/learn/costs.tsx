import "./costs.css";
import type { JSX } from "preact";
import { COMPARED } from "../../../core/extras/learn/lessons.ts";
import type { LearnWords } from "../../../core/extras/learn/words/en/index.ts";
import { houseEdge } from "../../../core/games/casino-craps/edge.ts";
import { USUAL_RULES } from "../../../core/games/casino-craps/usual-rules.ts";
import { toNumber } from "../../../core/maths/fraction.ts";
import { words } from "../../words/index.ts";

const COSTS = COMPARED.map((id) => ({ id, cost: 100 * toNumber(houseEdge(USUAL_RULES, id)) }));
const DEAREST = Math.max(...COSTS.map(({ cost }) => cost));

/** The lessons' bets side by side, to take away. */
export function Costs({ t }: { t: LearnWords }): JSX.Element {
  return (
    <section class="panel costs">
      <h2>{t.costs}</h2>
      <dl>
        {COSTS.map(({ id, cost }) => (
          <div key={id}>
            <dt>{words().casino.bet(id)}</dt>
            <dd style={{ "--share": cost / DEAREST }}>{cost.toFixed(2)}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
