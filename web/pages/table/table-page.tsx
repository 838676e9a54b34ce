import "./watching.css";
import { computed, effect, untracked } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isRefusal, type Refusal } from "../../../core/refusal.ts";
import { isFinished, type PlayerId, playerOf } from "../../../core/table/table.ts";
import { isolated } from "../../../core/words/call.ts";
import { go } from "../../route.ts";
import { Join } from "../../table/controls/join.tsx";
import { ClaimNotice } from "../../table/rail/claim-notice.tsx";
import type { Session } from "../../table/session.ts";
import { show } from "../../table/show.ts";
import { hasSides } from "../../table/sides.tsx";
import { TableView } from "../../table/view.tsx";
import { Link } from "../../ui/controls/button.tsx";
import { guardAgainstStrayTaps } from "../../ui/controls/press.ts";
import { useLoaded } from "../../ui/hooks.ts";
import { Message, Reload } from "../../ui/message.tsx";
import { closeSheet, sheet } from "../../ui/sheet.tsx";
import { say } from "../../ui/toast.tsx";
import { explain, words } from "../../words/index.ts";

interface Props {
  readonly arrive: () => Promise<Session | Refusal>;
  /** Starts any further work for as long as the table is shown, and returns the function that stops it. */
  readonly watch?: (session: Session) => () => void;
  readonly missing: JSX.Element;
}

/** Everything that a table's address can show, wherever the table is kept. */
export function TablePage({ arrive, watch, missing }: Props): JSX.Element {
  const session = useLoaded(arrive, undefined, (late) => isRefusal(late) || late.close());
  if (session === undefined) return <Message title={words().loading} />;
  if (session === null) return <Reload />;
  if (isRefusal(session)) return session.code === "not-found" ? missing : <Reload title={explain(session)} />;
  const status = session.live.status.value;
  if (status === "gone") return missing;
  if (status === "outdated") return <Reload title={words().outdated} />;
  const leaver = session.farewell.value;
  return leaver ? <Goodbye session={session} id={leaver} /> : <Playing session={session} watch={watch} />;
}

/** A wide screen that only watches, such as a television. */
const isHosting = ({ venue, mine, table }: Session): boolean =>
  venue.isOnline && hasSides.value && mine.value.length === 0 && !isFinished(table);

function Playing({ session, watch }: { session: Session; watch: Props["watch"] }): JSX.Element {
  useEffect(() => watch?.(session), [session]);
  useEffect(() => follow(session), [session]);
  const isShow = isHosting(session);
  return (
    <div class={`hosting ${isShow ? "television" : ""}`}>
      <TableView session={session}>
        {isShow ? (
          <div class="board">
            <session.game.Show scene={session.scene} session={session} />
          </div>
        ) : null}
      </TableView>
      {!sheet.value && <ClaimNotice session={session} />}
      {isShow && <BesideTable session={session} />}
    </div>
  );
}

/** The way to sit down comes with the page, so that a guest on a laptop waits for nothing more. */
function BesideTable({ session }: { session: Session }): JSX.Element {
  const module = useLoaded(() => import("../../table/sheets/noticeboard.tsx"));
  const [throwsAtFirst] = useState(session.table.throws);
  return (
    <aside class={`noticeboard ${session.table.throws > throwsAtFirst ? "untouched" : ""}`} aria-label={words().invite}>
      <div class="stack">{module && <module.Noticeboard session={session} />}</div>
      <Join session={session} />
    </aside>
  );
}

/** Opens the podium, follows a rematch and remembers the visit, all unasked. Returns the function that stops this. */
function follow(session: Session): () => void {
  const { client, scene, mine, venue } = session;
  const hadRematch = session.table.rematch !== null;
  const hasRound = new URLSearchParams(location.search).has("round");
  if (hasRound) void show(session, "linkedRound");
  else if (hadRematch) void show(session, "standings");

  const rematch = computed(() => session.table.rematch);
  // The podium waits until the throw that ended the match has been read.
  const podium = computed(() => (session.table.podium && !scene.stage.reading.value ? session.table.rounds : null));
  const isPodium = computed(() => session.table.podium);
  // A link to a round opens on that round. Any other visit to a table at its podium opens on the podium.
  let podiumSeen = hasRound && session.table.podium ? session.table.rounds : null;
  function moveOn(next: string): void {
    const action = scene.past.peek().at(-1)?.action;
    const isOwn = action?.type === "rematch" && action.by in session.seats.tokens.peek();
    if (!isOwn) say(client.table.room ? words().newMatchInRoom : words().newMatch);
    guardAgainstStrayTaps();
    go(venue.pathOf(next), "replaceState");
  }
  async function showPodium(): Promise<void> {
    guardAgainstStrayTaps();
    await show(session, "standings");
    guardAgainstStrayTaps();
  }
  // What the front page lists of this table. It is saved again whenever it changes.
  const listing = computed(() => {
    const company = session.table.players.map(({ name, status }) => [name, status]);
    return mine.value.length > 0 && JSON.stringify([company, session.table.room, rematch.value]);
  });
  const stops = [
    listing.subscribe((isSeated) => isSeated && venue.keep(client.table)),
    rematch.subscribe((next) => next && !hadRematch && moveOn(next)),
    // Nobody is there to close a television's podium when play goes on.
    isPodium.subscribe((is) => !is && isHosting(session) && closeSheet()),
    effect(() => {
      if (podium.value !== null && podium.value !== podiumSeen && !rematch.value) void untracked(showPodium);
      podiumSeen = session.table.podium ? (podium.value ?? podiumSeen) : null;
    }),
  ];
  return () => {
    for (const stop of stops) stop();
    closeSheet();
  };
}

function Goodbye({ session, id }: { session: Session; id: PlayerId }): JSX.Element | null {
  const t = words();
  const { table, game } = session.client;
  const player = playerOf(table, id);
  if (!player) return null;
  return (
    <Message
      title={t.goodbye(isolated(player.name))}
      text={t.tally(player.wins, player.losses, game.usesChips ? player.net : null)}
    >
      <Link look="action" to="/">
        {t.home}
      </Link>
      <a class="plain" href={session.venue.pathOf(table.id)}>
        {t.backToTable}
      </a>
    </Message>
  );
}
