import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Faces } from "../../core/maths/dice.ts";
import { type Beat, facesOf, type ThrowBeat } from "../../core/table/beats.ts";
import type { Event } from "../../core/table/log.ts";
import type { Table } from "../../core/table/table.ts";
import type { Narration, Reader } from "../../core/words/call.ts";
import { preference } from "../storage.ts";
import { sayAloud } from "./calls-aloud.tsx";
import { knockIfUnseen } from "./dice/dice.tsx";
import type { SurfaceName } from "./dice/surfaces.ts";
import { type Flight, fly } from "./flight.ts";
import { type Drama, PACES, type Pace } from "./pace.ts";
import { play, playOutcome } from "./sound.ts";
import { type Cue, Stage } from "./stage.ts";

export const pace = preference("pace", Object.keys(PACES) as Pace[], "relaxed");

/** Enough for a long hand at a full table. */
export const BEATS_KEPT = 250;

/** What a stage needs to know of a game. */
export interface StagedGame<T> {
  /** What its dice land on. */
  readonly surface: SurfaceName;
  /** Whether these dice, which land first, leave the last one to decide something big. */
  hangsOnLastDie(landed: Faces, before: T): boolean;
  narrate(beat: ThrowBeat<T>, reader: Reader): Narration;
  flights(beat: Beat<T>, reader: Reader): Flight[];
}

/** A table being shown to someone, live or in a replay. */
export interface Scene<T extends Table = Table> {
  readonly stage: Stage<T>;
  readonly surface: SurfaceName;
  /** What the action button does, while that is to throw. Letting go of the dice then does the same. */
  readonly onThrow: Signal<(() => unknown) | undefined>;
  readonly reader: ReadonlySignal<Reader>;
  /** The throw in view, in words. Null until its dice have stopped. */
  readonly call: ReadonlySignal<Narration | null>;
  /** The latest beats that have been shown, oldest first. Whatever looks back reads these, and so spoils nothing. */
  readonly past: Signal<readonly Beat<T>[]>;
}

export function sceneOf<T extends Table>(
  game: StagedGame<T>,
  table: T,
  reader: ReadonlySignal<Reader>,
  onShown?: (cue: Cue<T>) => void,
): Scene<T> {
  const past = signal<readonly Beat<T>[]>([]);
  const stage = new Stage(table, {
    // Real dice have been watched already.
    pace: () => Math.min(PACES[pace.value], table.fair ? 1 : PACES.brisk),
    absent: () => document.hidden,
    dramaOf: (cue) => ({
      spinsOn: table.fair !== null && game.hangsOnLastDie(facesOf(cue).slice(0, -1), cue.before),
      weight: weightOf(cue, game.narrate(cue, reader.peek())),
    }),
    onNamed(cue, roll): void {
      knockIfUnseen(game.surface, roll);
      sayAloud(game.narrate(cue, reader.peek()).text);
    },
    onPaid(cue, staged): void {
      past.value = [...past.peek().slice(1 - BEATS_KEPT), cue];
      onShown?.(cue);
      if (staged) celebrate(cue);
    },
  });
  const call = computed(() => {
    const named = stage.toss.value?.named;
    return named ? game.narrate(named, reader.value) : null;
  });
  function celebrate(cue: Cue<T>): void {
    const flights = game.flights(cue, reader.peek());
    fly(flights);
    if (flights.length > 0) play("chip", [1, 1.1, 0.95], 0.06);
    const said = cue.throw && call.peek();
    if (said) playOutcome(said.tone, said.rare !== undefined);
  }
  return { stage, surface: game.surface, onThrow: signal(), reader, call, past };
}

/** The events by which a throw scores or settles something. */
const EVENTFUL: readonly Event["type"][] = ["hand", "point", "decided", "result"];

function weightOf({ events }: Beat, { rare }: Narration): Drama["weight"] {
  if (rare) return "moment";
  return events.some(({ type }) => EVENTFUL.includes(type)) ? "usual" : "quiet";
}
