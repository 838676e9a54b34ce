import { casinoCraps } from "../../../core/games/casino-craps/index.ts";
import { layoutOf } from "../../../core/games/casino-craps/layout.ts";
import { betsOf } from "../../../core/games/casino-craps/settle.ts";
import type { CasinoTable } from "../../../core/games/casino-craps/state.ts";
import { heldUntil } from "../../../core/games/casino-craps/time-to-bet.ts";
import { type Beat, standingThrows } from "../../../core/table/beats.ts";
import type { Event } from "../../../core/table/log.ts";
import { type BetId, HOUSE, type Player } from "../../../core/table/table.ts";
import { inOneLine, type Reader } from "../../../core/words/call.ts";
import { narrate, stanceOf } from "../../../core/words/narration/casino.ts";
import { fateOfGame } from "../../../core/words/narration/craps.ts";
import { count, shortNet, signed } from "../../../core/words/numbers.ts";
import type { Flight } from "../../stage/flight.ts";
import type { PageGame, SeatNote } from "../../table/page-game.ts";
import { words } from "../../words/index.ts";
import { comeOutExamples, hangsOnLastDie } from "../craps/line.ts";
import { Board, Replay } from "./board.tsx";
import { boxOf, resultsOf } from "./felt/view.ts";
import { Show } from "./show.tsx";

function flights({ events, before }: Beat<CasinoTable>, reader: Reader): Flight[] {
  const isMine = (event: Event): number => Number("player" in event && event.player === reader);
  function placeOf(id: BetId): string {
    const box = boxOf(layoutOf(before.rules).get(id));
    return box ? `box-${box}` : id;
  }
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

function seatNote(table: CasinoTable, player: Player, past: readonly Beat<CasinoTable>[], reader: Reader): SeatNote {
  const t = words().casino;
  const { id, chips, net, ready } = player;
  const results = Object.values(resultsOf(standingThrows(past).at(-1), player));
  const stance = stanceOf(t, table, player, reader);
  return {
    figure: net === 0 ? "±0" : signed(net),
    shortFigure: shortNet(net),
    gain: results.reduce((sum, result) => sum + result.net, 0) || undefined,
    side: stance?.side,
    detail: stance?.text ?? t.rack(count(chips)),
    isReady: ready,
    role: table.players.length > 1 && table.play.shooter === id ? t.shooter : undefined,
  };
}

function leavingNote(table: CasinoTable, player: Player): string | undefined {
  const { rules, play } = table;
  const { casino, craps } = words();
  const staying = betsOf(rules, player).flatMap(([id, bet]) => (bet.lower?.(play) ? casino.bet(id) : []));
  const notes = [staying.length > 0 ? casino.staysBehind(staying) : "", fateOfGame(craps, table, player.id) ?? ""];
  return inOneLine(notes) || undefined;
}

export default {
  rules: casinoCraps,
  surface: "felt",
  hangsOnLastDie,
  narrate: (beat, reader) => narrate(words().casino, beat, reader),
  flights,
  seatNote,
  hasLayout: true,
  leavingNote,
  examples: comeOutExamples,
  bettingEnds: heldUntil,
  Replay,
  Show,
  Board,
  loadGuide: async () => (await import("./sheets/guide.tsx")).default,
} satisfies PageGame<CasinoTable>;
