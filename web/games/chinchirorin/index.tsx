import { chinchirorin } from "../../../core/games/chinchirorin/index.ts";
import { type BowlTable, bankerOf, STAKE, stakeOf, stakers } from "../../../core/games/chinchirorin/round.ts";
import type { Beat } from "../../../core/table/beats.ts";
import { eventsOf } from "../../../core/table/log.ts";
import { HOUSE, type Player } from "../../../core/table/table.ts";
import { narrate, stakesNote } from "../../../core/words/narration/bowl.ts";
import { markOf } from "../../../core/words/narration/hand-names.ts";
import { count } from "../../../core/words/numbers.ts";
import type { Flight } from "../../stage/flight.ts";
import type { PageGame, SeatNote } from "../../table/page-game.ts";
import { Chip } from "../../ui/pieces/chip.tsx";
import { Faces } from "../../ui/pieces/dice.tsx";
import { words } from "../../words/index.ts";
import { Board, brokeAt } from "./board.tsx";
import { Bowl, handDice } from "./bowl.tsx";
import { hangsOnLastDie } from "./dice.ts";
import { examples } from "./ladder.tsx";

function seatNote(table: BowlTable, player: Player, past: readonly Beat[]): SeatNote {
  const t = words().bowl;
  const { queue, hands } = table.play;
  const stake = stakeOf(player);
  // The last round's hands stay until the first stake of the next.
  const hand = queue || stakers(table).length === 0 ? hands[player.id] : undefined;
  const isBeaten = stake > 0 && queue && !hand && !queue.includes(player.id);
  const isBanker = bankerOf(table) === player.id;
  const standing = isBeaten ? t.beaten : !stake && player.ready && !hand && !isBanker && t.satOut;
  const detail = (stake > 0 || hand || standing) && (
    <>
      {stake > 0 && !isBeaten && (
        <span class="stake" data-amount={count(stake)}>
          <Chip amount={stake} blank />
          <span class="unseen">{t.staked(count(stake))}</span>
        </span>
      )}
      {hand && <Faces faces={handDice(past, player.id)} label={t.threw(markOf(hand, t))} />}
      {standing}
    </>
  );
  return { figure: count(player.chips), detail, role: isBanker ? t.banker : undefined };
}

function flights({ before, events }: Beat<BowlTable>): Flight[] {
  const bank = bankerOf(before) ?? HOUSE;
  const paid = eventsOf(events, "result").flatMap(({ player, bet, net }): Flight[] => {
    const flight: Flight = net > 0 ? [bank, player] : [player, bank];
    return bet === STAKE && net !== 0 ? [flight] : [];
  });
  return [...paid, ...paid, ...paid];
}

export default {
  rules: chinchirorin,
  surface: "bowl",
  hangsOnLastDie,
  narrate: (beat, reader) => narrate(words().bowl, beat, reader),
  flights,
  seatNote,
  leavingNote: ({ play }, player) => (play.queue && stakeOf(player) ? words().bowl.stakePlayedOut : undefined),
  toAskFirst: brokeAt,
  examples,
  stakesNote: (table, player) => stakesNote(words().bowl, table, player),
  stakesHaveRisen: ({ play, rounds }) => !!play.schedule?.rises.includes(rounds),
  Replay: Bowl,
  Show: Bowl,
  Board,
  loadGuide: async () => (await import("./guide.tsx")).default,
} satisfies PageGame<BowlTable>;
