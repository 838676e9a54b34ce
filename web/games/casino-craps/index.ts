import "./casino.css";
import { casinoCraps } from "../../../core/games/casino-craps/index.ts";
import type { CasinoTable } from "../../../core/games/casino-craps/state.ts";
import type { Beat } from "../../../core/table/beats.ts";
import type { Event } from "../../../core/table/log.ts";
import { HOUSE } from "../../../core/table/table.ts";
import type { Reader } from "../../../core/words/call.ts";
import { narrate } from "../../../core/words/narration/casino.ts";
import { count, short, signed } from "../../../core/words/numbers.ts";
import type { Flight } from "../../stage/flight.ts";
import type { PageGame } from "../../table/page-game.ts";
import { words } from "../../words/index.ts";
import { Arena } from "./arena.tsx";
import { Board } from "./board.tsx";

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
  narrate: (beat, reader) => narrate(words().casino, beat, reader),
  flights,
  seatNote: (table, { id, chips, net, ready }) => ({
    figure: net === 0 ? "±0" : signed(net),
    shortFigure: net === 0 ? "±0" : (net > 0 ? "+" : "") + short(net),
    detail: ready ? words().ready : words().casino.rack(chips < 10_000 ? count(chips) : short(chips)),
    role: table.players.length > 1 && table.play.shooter === id ? words().casino.shooter : undefined,
  }),
  hasLayout: true,
  leavingNote: () => undefined,
  Replay: Arena,
  Board,
  loadGuide: async () => (await import("./guide.tsx")).loadGuide(),
} satisfies PageGame<CasinoTable>;
