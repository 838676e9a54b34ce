import "./head.css";
import type { JSX } from "preact";
import { outcomeOf, purseOf, RIVAL, roundsToRise, YOU } from "../../../core/extras/challenge/bout.ts";
import { remarkOn } from "../../../core/extras/challenge/remarks.ts";
import type { Rival } from "../../../core/extras/challenge/rivals.ts";
import type { ChallengeWords } from "../../../core/extras/challenge/words/en.ts";
import { type BowlTable, leastStake, setOf, stakeOf, stakers } from "../../../core/games/chinchirorin/round.ts";
import { count } from "../../../core/words/numbers.ts";
import type { Session } from "../../table/session.ts";
import { Icon } from "../../ui/icon.tsx";
import { Chip } from "../../ui/pieces/chip.tsx";
import { words } from "../../words/index.ts";
import { Speech } from "./speech.tsx";

interface Props {
  readonly t: ChallengeWords;
  readonly rival: Rival;
  readonly session: Session<BowlTable>;
}

/** In place of the seats: the rival, and the two purses as a tug of war. */
export function Head({ t, rival, session: { table, scene } }: Props): JSX.Element {
  const [theirs, yours] = [purseOf(table, RIVAL), purseOf(table, YOU)];
  const isOver = outcomeOf(table) !== undefined;
  const stake = isOver ? 0 : stakeOf(stakers(table)[0]);
  const rise = !isOver && roundsToRise(table);
  return (
    <div class="duel">
      <Speech t={t} rival={rival} {...remarkOn(scene.past.value)} />
      <div class="purses">
        <p data-place={RIVAL}>
          <Icon name="computer" label={words().computer} /> {t.rivals[rival.id].name} <b>{count(theirs)}</b>
        </p>
        <p data-place={YOU}>
          {t.you} <b>{count(yours)}</b>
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
