import type { JSX } from "preact";
import { tableAt, type WalkedSession } from "../../../../core/extras/lab/walk.ts";
import type { PracticeWords } from "../../../../core/extras/lab/words/en/plan.ts";
import type { CasinoTable } from "../../../../core/games/casino-craps/state.ts";
import { totalOf } from "../../../../core/maths/dice.ts";
import { signed } from "../../../../core/words/numbers.ts";
import { Faces } from "../../../ui/pieces/dice.tsx";
import { words } from "../../../words/index.ts";

/** The earlier totals that are listed. It is rare for more throws than this to pass between two questions. */
const EARLIER_SHOWN = 10;

function puckText(t: PracticeWords, { play }: CasinoTable): string {
  if (play.point !== null) return t.pointOn(play.point);
  return play.fresh ? t.newShooter : t.comeOut;
}

interface Props {
  readonly t: PracticeWords;
  readonly session: WalkedSession;
  readonly place: number;
  /** Of some written rolls only the total is known. */
  readonly hasFaces: boolean;
  readonly heading: string;
  readonly chips: number;
  readonly score: string;
}

/** All that a player at the table would have seen, after `place` throws. */
export function Situation({ t, session, place, hasFaces, heading, chips, score }: Props): JSX.Element {
  const past = session.throws.slice(0, place);
  const last = past.at(-1);
  const earlier = past.slice(-1 - EARLIER_SHOWN, -1).map(({ dice }) => totalOf(dice));
  return (
    <section class="situation" aria-live="polite">
      {last && hasFaces && <Faces faces={last.dice} />}
      <div>
        <p>
          {last ? t.rolled(totalOf(last.dice)) : t.arrived} {puckText(t, tableAt(session, place))}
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
      <h2>{heading}</h2>
      <p class="standing aside">
        <span>{t.rack(chips, signed(last?.player.net ?? 0))}</span> <span>{score}</span>
      </p>
    </section>
  );
}
