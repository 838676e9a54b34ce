import type { JSX } from "preact";
import { tableAt } from "../../../../core/extras/lab/walk.ts";
import type { Explained } from "../../../../core/extras/lab/words/narration/practice.ts";
import { totalOf } from "../../../../core/maths/dice.ts";
import { signed } from "../../../../core/words/numbers.ts";
import { Faces } from "../../../ui/pieces/dice.tsx";
import { words } from "../../../words/index.ts";
import type { Walk } from "./walk.ts";

/** The earlier totals that are listed. It is rare for more throws than this to pass between two questions. */
const EARLIER_SHOWN = 10;

/** All that a player at the table would have seen so far. `chips` is the rack, once the bets are made. */
export function Situation({ walk, chips }: { walk: Walk; chips: number }): JSX.Element {
  const { session, place, past, rolls, bookmark } = walk;
  const { t } = walk.subject;
  const { shows, answered, right } = bookmark;
  // Of some written rolls only the total is known.
  const hasFaces = rolls?.rolls[place - 1]?.faces !== null;
  const { point, fresh } = tableAt(session, place).play;
  const last = past.at(-1);
  const earlier = past.slice(-1 - EARLIER_SHOWN, -1).map(({ dice }) => totalOf(dice));
  return (
    <section class="situation" aria-live="polite">
      {last && hasFaces && <Faces faces={last.dice} />}
      <div>
        <p>
          {last ? t.rolled(totalOf(last.dice)) : t.arrived}{" "}
          {point ? t.pointOn(point) : fresh ? t.newShooter : t.comeOut}
        </p>
        <p class="results">
          {last?.results.map(({ bet = "", outcome, net }) => (
            <span key={bet}>
              {words().casino.bet(bet)} <b data-tone={outcome}>{signed(net)}</b>{" "}
            </span>
          ))}
        </p>
        {earlier.length > 0 && <small>{t.earlier(earlier.join(" "))}</small>}
      </div>
      <h2>{walk.asked ? t.ask : rolls ? t.ownRolls : t.session(bookmark.session + 1)}</h2>
      <p class="standing aside">
        <span>{t.rack(chips, signed(last?.player.net ?? 0))}</span>{" "}
        <span>{!shows && answered > 0 && t.score(right, answered)}</span>
      </p>
    </section>
  );
}

/** What the strategy did and why, on a till slip like the table's receipts. */
export function Slip({ lines, isMiss = false }: { lines: readonly Explained[]; isMiss?: boolean }): JSX.Element {
  return (
    <div class={`paper marking-slip ${isMiss ? "missed" : ""}`} role="status">
      {lines.map(([what, why]) => (
        <p key={why}>
          <b>{what}</b> {why}
        </p>
      ))}
    </div>
  );
}
