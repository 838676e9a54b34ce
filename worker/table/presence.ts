import { type Presence, WATCHERS_COUNTED } from "../../core/protocol/messages.ts";
import type { PlayerId } from "../../core/table/table.ts";

/** A background tab's timers may run only once a minute. */
const SILENCE_MS = 90_000;

/** What a socket said in its hello, and when it was last heard. It lives with the socket, and is never stored. */
export interface Greeting {
  readonly players: readonly PlayerId[];
  readonly time: number;
}

export function presenceOf(greetings: readonly Greeting[], seats: readonly PlayerId[], now: number): Presence {
  // A phone that loses its signal never closes its socket; it only stops its heartbeat.
  const alive = greetings.filter(({ time }) => now - time < SILENCE_MS);
  const watching = alive.filter(({ players }) => !players.some((id) => seats.includes(id)));
  return {
    players: seats.filter((id) => alive.some(({ players }) => players.includes(id))),
    watchers: Math.min(watching.length, WATCHERS_COUNTED),
  };
}
