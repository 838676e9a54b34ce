import type { JSX } from "preact";
import { isRefusal } from "../../../../core/refusal.ts";
import type { Match, RoomView } from "../../../../core/room/ledger.ts";
import { marked, toneOf } from "../../../../core/words/call.ts";
import { count, signed } from "../../../../core/words/numbers.ts";
import { debtsOf } from "../../../../core/words/summary.ts";
import { Button, Buttons, Link } from "../../../ui/controls/button.tsx";
import { useLoaded } from "../../../ui/hooks.ts";
import { Grid } from "../../../ui/lists.tsx";
import { Name } from "../../../ui/pieces/player.tsx";
import { Confirm, openSheet } from "../../../ui/sheet.tsx";
import { sayRefusal } from "../../../ui/toast.tsx";
import { dateAndTime, words } from "../../../words/index.ts";
import type { Session } from "../../session.ts";

/** The table's room, read again whenever its score may have changed. Undefined until it comes, and null if it cannot. */
export function useRoom({ table, venue, live }: Session): RoomView | null | undefined {
  const lines = table.players.map(({ name, net, wins, losses }) => [name, table.podiumTime && [net, wins, losses]]);
  return useLoaded(
    async () => {
      const room = table.room ? await venue.readRoom(table.room.id) : null;
      return isRefusal(room) ? null : room;
    },
    JSON.stringify([lines, live.scoreChanges.value]),
  );
}

/** The running score, once there are `least` matches in it, and a warning if this table will not add to it. */
export function RoomScore({ session, least }: { session: Session; least: number }): JSX.Element | null {
  const room = useRoom(session);
  if (!room) return null;
  const isStruck = room.struck && room.table === session.table.id;
  return (
    <>
      {isStruck && <p>{words().sheets.standings.struck}</p>}
      {room.matches.length >= (isStruck ? 1 : least) && <Scores room={room} />}
    </>
  );
}

function Scores({ room: { scores } }: { room: RoomView }): JSX.Element | null {
  const t = words().sheets.room;
  if (scores.length === 0) return null;
  return (
    <>
      <h3>{t.score}</h3>
      <Grid
        head={[t.player, t.won, t.net]}
        rows={scores.map((score) => [
          <Name key="name" of={score} />,
          t.wonOf(count(score.won), count(score.played)),
          <span key="net" data-tone={toneOf(score.net)}>
            {signed(score.net)}
          </span>,
        ])}
      />
    </>
  );
}

interface Props {
  readonly session: Session;
  /** Brings the score back in place of the sheet that asked before a match was struck out. */
  readonly onStruck: () => Promise<void>;
}

/** The room's score, and each of its last matches with who pays whom. */
export function Matches({ session, onStruck }: Props): JSX.Element {
  const t = words().sheets.room;
  const room = useRoom(session);
  return (
    <>
      {room === null && <p>{words().sheets.refusals.unreachable}</p>}
      {room?.struck && <p>{words().sheets.standings.struck}</p>}
      {room?.matches.length === 0 && !room.struck && <p>{t.noMatches}</p>}
      {room && <Scores room={room} />}
      {room && room.matches.length > 0 && (
        <div class="matches">
          <h3>{t.matches}</h3>
          {room.matches.map((match, age) => (
            <MatchResult key={match.table} session={session} onStruck={onStruck} match={match} isOpen={age === 0} />
          ))}
        </div>
      )}
    </>
  );
}

function MatchResult({ session, onStruck, match, isOpen }: Props & { match: Match; isOpen: boolean }): JSX.Element {
  const t = words().sheets.room;
  const { table, venue, ownerToken } = session;
  const winners = match.standings.flatMap((placing) => (placing.place === 1 ? marked(words(), placing) : []));
  const game = words().games[match.game].name;
  const title = match.abandoned ? t.abandoned(game) : t.wonBy(game, winners);

  async function strike(): Promise<void> {
    const refusal = await venue.strike(table.room?.id ?? "", match.table, ownerToken);
    await onStruck();
    if (refusal) sayRefusal(refusal);
  }
  const askToStrike = (): unknown =>
    openSheet(<Confirm title={title} text={t.strikeWhy} yes={t.strike} onYes={strike} />);

  return (
    <details open={isOpen}>
      <summary>
        {title} <small>{dateAndTime(match.time)}</small>
      </summary>
      <div class="stack">
        <Debts debts={debtsOf(words(), match.standings)} />
        <Buttons>
          {match.table !== table.id && <Link to={venue.pathOf(match.table)}>{t.seeTable}</Link>}
          {(ownerToken || !venue.isOnline) && <Button onPress={askToStrike}>{t.strike}</Button>}
        </Buttons>
      </div>
    </details>
  );
}

export function Debts({ debts }: { debts: readonly string[] }): JSX.Element | null {
  if (debts.length === 0) return null;
  return (
    <div class="debts">
      <h3>{words().sheets.standings.settleUp}</h3>
      {debts.map((debt) => (
        <p key={debt}>{debt}</p>
      ))}
    </div>
  );
}
