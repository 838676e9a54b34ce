import type { Faces } from "../maths/dice.ts";
import { applyEvents, begin } from "./apply.ts";
import type { Game } from "./game.ts";
import type { Action, Entry, Event, Throw } from "./log.ts";
import type { Table } from "./table.ts";

/** What is shown as one step: a throw and all that it caused, or whatever came before an entry's first throw. */
export interface Beat<T = Table> {
  readonly action: Action;
  readonly throw: Throw | null;
  readonly events: readonly Event[];
  readonly before: T;
  readonly after: T;
}

export interface ThrowBeat<T = Table> extends Beat<T> {
  readonly throw: Throw;
}

export const isThrow = <B extends Beat>(beat: B): beat is B & { readonly throw: Throw } => beat.throw !== null;

/** The faces that a throw showed. A die that went out shows none. */
export const facesOf = ({ throw: { dice } }: ThrowBeat): Faces => (dice === "out" ? [] : dice);

/** The throws that stand. One that was undone is left out, as if it had never been made. */
export function standingThrows<T extends Table>(beats: readonly Beat<T>[]): ThrowBeat<T>[] {
  const throws: ThrowBeat<T>[] = [];
  for (const beat of beats) {
    if (beat.events.some((event) => event.type === "undone")) throws.pop();
    if (isThrow(beat)) throws.push(beat);
  }
  return throws;
}

/** The round that a throw was made in, counted from 1. */
export const roundNumberOf = (beat: Beat | undefined): number => (beat?.before.rounds ?? 0) + 1;

/** The standing throws, round by round. */
export function roundsOf<T extends Table>(beats: readonly Beat<T>[]): ThrowBeat<T>[][] {
  const rounds: ThrowBeat<T>[][] = [];
  for (const beat of standingThrows(beats)) {
    if (rounds.at(-1)?.[0]?.before.rounds !== beat.before.rounds) rounds.push([]);
    rounds.at(-1)?.push(beat);
  }
  return rounds;
}

export function beatsOf(game: Game, table: Table, entry: Entry): Beat[] {
  const groups: Event[][] = [];
  for (const event of entry.events) {
    if (event.type === "throw" || groups.length === 0) groups.push([]);
    groups.at(-1)?.push(event);
  }
  let after = begin(table, entry);
  return groups.map((events) => {
    const before = after;
    after = applyEvents(game, before, events);
    return { action: entry.action, throw: events[0]?.type === "throw" ? events[0] : null, events, before, after };
  });
}
