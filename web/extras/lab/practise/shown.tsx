import type { JSX } from "preact";
import { differing } from "../../../../core/extras/lab/plan/practice.ts";
import { playerAt, tableAt } from "../../../../core/extras/lab/walk.ts";
import { effectsText, endingText } from "../../../../core/extras/lab/words/narration/practice.ts";
import { refusalText } from "../../../../core/words/refusal.ts";
import { Felt, MoreBets } from "../../../games/casino-craps/felt/felt.tsx";
import { Button } from "../../../ui/controls/button.tsx";
import { useFocus } from "../../../ui/hooks.ts";
import { openSheet, Sheet } from "../../../ui/sheet.tsx";
import { words } from "../../../words/index.ts";
import { Situation, Slip } from "./situation.tsx";
import type { Walk } from "./walk.ts";

/** The bets that the strategy makes for one throw, with its reasons. After the last throw, why the session is over. */
export function Shown({ walk }: { walk: Walk }): JSX.Element {
  const { subject, session, place } = walk;
  const { shows } = walk.bookmark;
  const { t } = subject;
  const { more } = words().casino;
  const { length } = session.throws;
  const table = tableAt(session, place);
  // A session that was asked comes here only to show its ending.
  const now = shows ? session.throws[place] : undefined;
  const moveTo = (to: number): void => walk.moveTo({ place: to });
  const { bets, working, chips } = now?.laid ?? playerAt(table);
  const lit = differing(playerAt(table).bets, bets);
  const felt = { rules: table.rules, point: table.play.point, bets, working, lit };
  const lines = now
    ? effectsText(subject, now.effects, (refusal) => refusalText(words(), refusal))
    : [endingText(subject, session)];
  const action = useFocus<HTMLButtonElement>(!now);
  const sideBets = (
    <Sheet title={more}>
      <MoreBets {...felt} />
    </Sheet>
  );
  return (
    <div class="practise shown">
      <Situation walk={walk} chips={chips} />
      <Felt {...felt} />
      <Slip lines={lines} />
      {shows && (
        <label class="throw-slider">
          {t.at(place, length)}
          <input
            type="range"
            max={length}
            value={place}
            onInput={(event) => moveTo(event.currentTarget.valueAsNumber)}
          />
        </label>
      )}
      <div class="buttons answers">
        {shows && <Button onPress={() => openSheet(sideBets)}>{more}</Button>}
        {shows && <Button onPress={place > 0 ? () => moveTo(place - 1) : undefined}>{t.previous}</Button>}
        {/* The key keeps a run of taps on Next from passing straight over the ending. */}
        <Button key={!now} look="action" element={action} onPress={now ? () => moveTo(place + 1) : walk.again}>
          {now ? t.next : walk.rolls ? t.fromStart : t.again}
        </Button>
      </div>
    </div>
  );
}
