// Where a walk through a session stands is kept in its address, so that a reload goes on from there.
import { useMemo, useState } from "preact/hooks";
import { questionsIn } from "../../../../core/extras/lab/plan/practice.ts";
import type { Reading } from "../../../../core/extras/lab/rolls/read.ts";
import { throwsOf, walkSession } from "../../../../core/extras/lab/walk.ts";
import { go } from "../../../route.ts";
import type { ChosenProps } from "../plan/linked.tsx";

interface Bookmark {
  /** Which of the seed's sessions. */
  readonly session: number;
  readonly answered: number;
  readonly right: number;
  /** The throws that are behind. Addresses made by release 1.2.0 lack it, and go by the questions answered. */
  readonly place: number | undefined;
  /** Whether the strategy's bets are shown, and not asked for. */
  readonly shows: boolean;
}

/** A new practice is dealt one of this many sessions, at random. */
const SESSIONS = 100_000;

const startOf = (session: number, shows: boolean): Bookmark => ({
  session,
  answered: 0,
  right: 0,
  place: 0,
  shows,
});

function bookmarkIn(query: URLSearchParams): Bookmark {
  const shows = query.has("show");
  const at = /^\d{1,6}(-\d{1,4}){2,3}$/.exec(query.get("at") ?? "")?.[0];
  const [session = 0, answered = 0, right = 0, place] = at?.split("-").map(Number) ?? [];
  if (at && right <= answered) return { session, answered, right, place, shows };
  return startOf(Math.floor(Math.random() * SESSIONS), shows);
}

function keepBookmark({ session, answered, right, place, shows }: Bookmark): void {
  const address = new URL(location.href);
  address.searchParams.set("at", [session, answered, right, place].join("-"));
  if (shows) address.searchParams.set("show", "1");
  else address.searchParams.delete("show");
  go(address.href, "replaceState");
}

/** One session, and the place in it. `rolls` are the player's own, in place of the seed's. */
export function useWalk({ t, wording, strategy, setup }: ChosenProps, rolls: Reading | undefined) {
  const [bookmark, setBookmark] = useState(() => bookmarkIn(new URLSearchParams(location.search)));
  const { answered, right, shows } = bookmark;
  const session = useMemo(
    () => walkSession(strategy, setup, rolls?.throws ?? throwsOf(setup, bookmark.session)),
    [bookmark.session],
  );
  const questions = useMemo(() => questionsIn(session), [session]);

  const from = bookmark.place ?? questions[answered] ?? Infinity;
  const question = questions.find((each) => each >= from);
  const place = shows ? Math.min(from, session.throws.length) : (question ?? session.ending.place);
  /** The throw whose bets are asked for, if any. Its `before` is the question, and its `bets` are the answer. */
  const asked = shows || question === undefined ? undefined : session.throws[place];

  function moveTo(change: Partial<Bookmark>): void {
    setBookmark({ ...bookmark, place, ...change });
    keepBookmark({ ...bookmark, place, ...change });
  }
  /** The question stays in view until its verdict has been read, but a reload goes on to the next. */
  function score(isRight: boolean): void {
    const scored = { ...bookmark, place, answered: answered + 1, right: right + Number(isRight) };
    setBookmark(scored);
    keepBookmark({ ...scored, place: place + 1 });
  }
  const again = (): void => moveTo(startOf(rolls ? 0 : bookmark.session + 1, shows));

  const subject = { t: t.practice, wording, strategy };
  const past = session.throws.slice(0, place);
  return { subject, rolls, session, bookmark, place, past, asked, moveTo, score, again };
}

export type Walk = ReturnType<typeof useWalk>;
