import "./bowl.css";
import { chinchirorin } from "../../../worker/rules/games/chinchirorin/index.ts";
import { type BowlTable, bankerOf, STAKE, stakeOf, stakers } from "../../../worker/rules/games/chinchirorin/round.ts";
import { eventsOf } from "../../../worker/rules/log.ts";
import { HOUSE, type Player } from "../../../worker/rules/table.ts";
import type { Beat } from "../../stage/beats.ts";
import type { Flight } from "../../stage/flight.ts";
import { count, short } from "../../words/numbers.ts";
import type { PageGame, SeatNote } from "../page-game.ts";
import { Arena } from "./arena.tsx";
import { Board } from "./board.tsx";
import { markOf } from "./hand-names.ts";
import { narrate } from "./narrate.ts";
import { bowlWords } from "./words.ts";

function seatNote(table: BowlTable, player: Player): SeatNote {
  const t = bowlWords();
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
  loadWords: bowlWords.load,
  narrate: (beat, reader) => narrate(bowlWords(), beat, reader),
  flights,
  seatNote: (table, player) => seatNote(table as BowlTable, player),
  Arena,
  Board,
} satisfies PageGame;
