import "./head.css";
import type { JSX } from "preact";
import { outcomeOf, purseOf, RIVAL, remarkOn, roundsToRise, YOU } from "../../../core/extras/challenge/bout.ts";
import { rivalAt } from "../../../core/extras/challenge/rivals.ts";
import { type BowlTable, leastStake, setOf, stakeOf, stakers } from "../../../core/games/chinchirorin/round.ts";
import { count } from "../../../core/words/numbers.ts";
import type { Session } from "../../table/session.ts";
import { Icon } from "../../ui/icon.tsx";
import { Chip } from "../../ui/pieces/chip.tsx";
import { words } from "../../words/index.ts";
import { Speech } from "./faces/portrait.tsx";
import { challengeWords } from "./words.ts";

/** In place of the seats: the rival, and the two purses as a tug of war. */
export function Head({ session: { table, scene } }: { session: Session<BowlTable> }): JSX.Element {
  const t = challengeWords();
  const rival = rivalAt(table);
  const [theirs, yours] = [purseOf(table, RIVAL), purseOf(table, YOU)];
  const isOver = outcomeOf(table) !== undefined;
  const stake = isOver ? 0 : stakeOf(stakers(table)[0]);
  const rise = !isOver && roundsToRise(table);
  return (
    <div class="duel">
      <Speech rival={rival} {...remarkOn(scene.past.value)} />
      <div class="purses">
        <p data-place={RIVAL}>
          <Icon name="computer" label={words().computer} /> {t.rivals[rival.id].name}{" "}
          <b data-tone="lose">{count(theirs)}</b>
        </p>
        <p data-place={YOU}>
          {t.you} <b data-tone="win">{count(yours)}</b>
        </p>
        <div class="tug" style={{ "--share": yours / (yours + theirs) }} />
        <small>
          {t.minimum(leastStake(table), !!setOf(table).pot)}
          {rise && t.rises(rise)}
        </small>
        {stake > 0 && (
          <small class="at-stake">
            <Chip amount={stake} blank /> {t.atStake(stake)}
          </small>
        )}
      </div>
    </div>
  );
}
