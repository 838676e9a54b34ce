import { words } from "../../words/index.ts";
import "./bowl.css";
import { chinchirorin } from "../../../core/games/chinchirorin/index.ts";
import { type BowlTable, bankerOf, STAKE, stakeOf, stakers } from "../../../core/games/chinchirorin/round.ts";
import type { Beat } from "../../../core/table/beats.ts";
import { eventsOf } from "../../../core/table/log.ts";
import { HOUSE, type Player } from "../../../core/table/table.ts";
import { narrate } from "../../../core/words/narration/bowl.ts";
import { markOf } from "../../../core/words/narration/hand-names.ts";
import { count, short } from "../../../core/words/numbers.ts";
import type { Flight } from "../../stage/flight.ts";
import type { PageGame, SeatNote } from "../page-game.ts";
import { Arena } from "./arena.tsx";
import { Board } from "./board.tsx";

function seatNote(table: BowlTable, player: Player): SeatNote {
  const t = words().bowl;
  const stake = stakeOf(player);
  // The last round's hands stay until the first stake of the next.
  const hand = table.play.queue || stakers(table).length === 0 ? table.play.hands[player.id] : undefined;
  const { queue } = table.play;
  const beaten = queue && !hand && !queue.includes(player.id);
  const standing = stake > 0 ? (beaten ? t.beaten : t.staked(short(stake))) : player.ready && !hand && t.satOut;
  const parts = [standing, hand && t.threw(markOf(hand, t))];
  return {
    figure: count(player.chips),
    detail: parts.filter(Boolean).join(" · "),
    role: bankerOf(table) === player.id ? t.banker : undefined,
  };
}

function flights({ before, events }: Beat): Flight[] {
  const bank = bankerOf(before as BowlTable) ?? HOUSE;
  const paid = eventsOf(events, "result").flatMap(({ player, bet, net }): Flight[] => {
    const flight: Flight = net > 0 ? [bank, player] : [player, bank];
    return bet === STAKE && net !== 0 ? [flight] : [];
  });
  return [...paid, ...paid, ...paid];
}

export default {
  rules: chinchirorin,
  surface: "bowl",
  narrate: (beat, reader) => narrate(words().bowl, beat, reader),
  flights,
  seatNote: (table, player) => seatNote(table as BowlTable, player),
  Arena,
  Board,
} satisfies PageGame;
