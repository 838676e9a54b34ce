// Where a practice stands is kept in its address, so that a reload goes on from there.
import { go } from "../../../route.ts";

export interface Bookmark {
  /** Which of the seed's sessions. */
  readonly session: number;
  readonly answered: number;
  readonly right: number;
}

const SESSIONS = 100_000;

export const newPlace = (): Bookmark => ({ session: Math.floor(Math.random() * SESSIONS), answered: 0, right: 0 });

export function placeIn(href: string): Bookmark {
  const found = /^(\d{1,6})-(\d{1,3})-(\d{1,3})$/.exec(new URL(href).searchParams.get("at") ?? "");
  const [, session = 0, answered = 0, right = 0] = found?.map(Number) ?? [];
  return found && right <= answered ? { session, answered, right } : newPlace();
}

export function keepPlace({ session, answered, right }: Bookmark): void {
  const address = new URL(location.href);
  address.searchParams.set("at", `${session}-${answered}-${right}`);
  go(address.href, "replaceState");
}
