import { type Beat, isThrow, type ThrowBeat } from "../../core/table/beats.ts";
import { eventsOf } from "../../core/table/log.ts";

export interface Round {
  /** From 1. */
  readonly number: number;
  /** The entry of its first throw, by which its link knows it. */
  readonly seq: number;
  readonly time: number;
  readonly throws: readonly ThrowBeat[];
}

/** The throws that stand. One that was undone is left out, as if it had never been made. */
export async function* standingThrows(beats: AsyncIterable<Beat> | Iterable<Beat>): AsyncGenerator<ThrowBeat> {
  let last: ThrowBeat | undefined;
  for await (const beat of beats) {
    if (eventsOf(beat.events, "undone").length > 0) last = undefined;
    if (!isThrow(beat)) continue;
    if (last) yield last;
    last = beat;
  }
  if (last) yield last;
}

export async function* roundsIn(beats: AsyncIterable<Beat> | Iterable<Beat>): AsyncGenerator<Round> {
  let round: (Round & { throws: ThrowBeat[] }) | undefined;
  for await (const beat of standingThrows(beats)) {
    const { rounds, seq, time } = beat.before;
    if (round && round.number !== rounds + 1) yield round;
    if (round?.number !== rounds + 1) round = { number: rounds + 1, seq, time, throws: [] };
    round.throws.push(beat);
  }
  if (round) yield round;
}
