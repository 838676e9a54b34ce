import { computed, type ReadonlySignal } from "@preact/signals";
import type { Table } from "../../core/table/table.ts";
import type { Narration, Reader } from "../../core/words/call.ts";
import type { PageGame } from "../games/page-game.ts";
import { preference } from "../storage.ts";
import { fly } from "./flight.ts";
import { PACES, type Pace } from "./pace.ts";
import { play, vibrate } from "./sound.ts";
import { type Cue, Stage } from "./stage.ts";

export const pace = preference("pace", Object.keys(PACES) as Pace[], "relaxed");

/** Chips set off once the new racks are drawn, so that the two are not one long task. */
const AFTER_DRAWING_MS = 60;

/** A table being shown to someone, live or in a replay. */
export interface Scene {
  readonly game: PageGame;
  readonly stage: Stage;
  /** The throw in view, in words. Null until its dice have stopped. */
  readonly call: ReadonlySignal<Narration | null>;
}

export function sceneOf(game: PageGame, table: Table, reader: () => Reader, onShown?: (cue: Cue) => void): Scene {
  const stage = new Stage(table, {
    // Real dice have been watched already.
    pace: () => Math.min(PACES[pace.value], table.fair ? 1 : PACES.brisk),
    absent: () => document.hidden,
    onLand(): void {
      const pitch = 0.94 + Math.random() * 0.12;
      play(game.surface, [pitch, pitch * 1.03, pitch], 0.07);
      vibrate(8);
    },
    onPaid(cue, staged): void {
      onShown?.(cue);
      if (staged) setTimeout(() => celebrate(cue), AFTER_DRAWING_MS);
    },
  });
  const call = computed(() => {
    const named = stage.toss.value?.named;
    return named ? game.narrate(named, reader()) : null;
  });
  function celebrate(cue: Cue): void {
    const flights = game.flights(cue, reader());
    fly(flights);
    if (flights.length > 0) play("chip", [1, 1.1, 0.95], 0.06);
    if (cue.throw && call.value?.tone === "win") play("chime", call.value.rare ? [1, 1.26, 1.5, 2] : [1, 1.5], 0.1);
  }
  return { game, stage, call };
}
