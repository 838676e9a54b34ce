import "./casino.css";
import { casinoCraps } from "../../../worker/rules/games/casino-craps/index.ts";
import type { CasinoTable } from "../../../worker/rules/games/casino-craps/state.ts";
import type { Event } from "../../../worker/rules/log.ts";
import { HOUSE } from "../../../worker/rules/table.ts";
import type { Beat } from "../../stage/beats.ts";
import type { Reader } from "../../stage/call.ts";
import type { Flight } from "../../stage/flight.ts";
import { words } from "../../words/index.ts";
import { count, short } from "../../words/numbers.ts";
import type { PageGame } from "../page-game.ts";
import { Arena } from "./arena.tsx";
import { Board } from "./board.tsx";
import { narrate } from "./narrate.ts";
import { netOf } from "./net.tsx";
import { casinoWords } from "./words.ts";

/** Every bet on a number lies in that number's box. */
const placeOf = (bet: string): string => bet.replace(/^(?!hard|hop|horn|big).*-(\d+)$/, "box-$1");

function flights({ events }: Beat, reader: Reader): Flight[] {
  const isMine = (event: Event): number => Number("player" in event && event.player === reader);
  // Only a few chips fly, so the reader's go first.
  return events
    .toSorted((a, b) => isMine(b) - isMine(a))
    .flatMap((event): Flight[] => {
      if (event.type === "travel") return [[event.from, placeOf(event.to)]];
      if (event.type !== "result" || event.net === 0) return [];
      const from = event.player === reader || event.net > 0 ? placeOf(event.bet ?? "") : event.player;
      return [[from, event.net > 0 ? event.player : HOUSE]];
    });
}

export default {
  rules: casinoCraps,
  surface: "felt",
  loadWords: casinoWords.load,
  narrate: (beat, reader) => narrate(casinoWords(), beat, reader),
  flights,
  seatNote: (table, { id, chips, net, ready }) => ({
    figure: netOf(net),
    detail: ready ? words().ready : casinoWords().rack(chips < 10_000 ? count(chips) : short(chips)),
    role: table.players.length > 1 && (table as CasinoTable).play.shooter === id ? casinoWords().shooter : undefined,
  }),
  Arena,
  Board,
} satisfies PageGame;
