// Where a walk through a session stands is kept in its address, so that a reload goes on from there.
import { go } from "../../../route.ts";

export interface Bookmark {
  /** Which of the seed's sessions. */
  readonly session: number;
  readonly answered: number;
  readonly right: number;
  /** The throws that are behind. Addresses made by release 1.2.0 lack it, and go by the questions answered. */
  readonly place: number | undefined;
  /** Whether the strategy's bets are shown, and not asked for. */
  readonly shows: boolean;
}

const SESSIONS = 100_000;

export const startOf = (session: number, shows: boolean): Bookmark => ({
  session,
  answered: 0,
  right: 0,
  place: 0,
  shows,
});

export function bookmarkIn(query: URLSearchParams): Bookmark {
  const shows = query.has("show");
  const at = /^\d{1,6}(-\d{1,4}){2,3}$/.exec(query.get("at") ?? "")?.[0];
  const [session = 0, answered = 0, right = 0, place] = at?.split("-").map(Number) ?? [];
  if (at && right <= answered) return { session, answered, right, place, shows };
  return startOf(Math.floor(Math.random() * SESSIONS), shows);
}

export function keepBookmark({ session, answered, right, place, shows }: Bookmark): void {
  const address = new URL(location.href);
  address.searchParams.set("at", [session, answered, right, place].join("-"));
  if (shows) address.searchParams.set("show", "1");
  else address.searchParams.delete("show");
  go(address.href, "replaceState");
}
