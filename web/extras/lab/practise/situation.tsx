import type { JSX } from "preact";
import type { Decision } from "../../../../core/extras/lab/plan/practice.ts";
import type { WalkedThrow } from "../../../../core/extras/lab/walk.ts";
import type { PracticeWords } from "../../../../core/extras/lab/words/en/practice.ts";
import { totalOf } from "../../../../core/maths/dice.ts";
import { signed } from "../../../../core/words/numbers.ts";
import { Faces } from "../../../ui/pieces/dice.tsx";
import { words } from "../../../words/index.ts";

/** More than pass unasked between two moments, all but rarely. */
const EARLIER_SHOWN = 10;

function puckText(t: PracticeWords, { table: { play } }: WalkedThrow): string {
  if (play.point !== null) return t.pointOn(play.point);
  return play.fresh ? t.newShooter : t.comeOut;
}

interface Props {
  readonly t: PracticeWords;
  readonly moment: Decision;
  readonly chips: number;
  readonly score: string;
}

/** All that a player at the table would have seen. */
export function Situation({ t, moment: { past, now }, chips, score }: Props): JSX.Element {
  const last = past.at(-1);
  const earlier = past.slice(-1 - EARLIER_SHOWN, -1).map(({ dice }) => totalOf(dice));
  return (
    <section class="situation" aria-live="polite">
      {last && <Faces faces={last.dice} />}
      <div>
        <p>
          {last ? t.rolled(totalOf(last.dice)) : t.arrived} {puckText(t, now)}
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
      <h2>{t.ask}</h2>
      <p class="standing aside">
        <span>{t.rack(chips, signed(now.before.net))}</span> <span>{score}</span>
      </p>
    </section>
  );
}
