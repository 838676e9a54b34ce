import "./score.css";
import type { JSX } from "preact";
import { isRefusal } from "../../../../core/refusal.ts";
import type { Match, RoomView } from "../../../../core/room/ledger.ts";
import { identityOf } from "../../../../core/table/name.ts";
import { isolated, marked, toneOf } from "../../../../core/words/call.ts";
import { count, signed } from "../../../../core/words/numbers.ts";
import { debtsOf } from "../../../../core/words/summary.ts";
import { Confirm } from "../../../ui/confirm.tsx";
import { Button, Buttons, Link } from "../../../ui/controls/button.tsx";
import { useLoaded } from "../../../ui/hooks/use-loaded.ts";
import { openSheet } from "../../../ui/open-sheet.ts";
import { Name } from "../../../ui/pieces/name.tsx";
import { Sheet } from "../../../ui/sheet.tsx";
import { sayRefusal } from "../../../ui/toast.tsx";
import { dateAndTime, words } from "../../../words/index.ts";
import type { Session } from "../../session.ts";

/** Undefined while it is on its way, and null if it cannot be had. It is read again whenever it may have changed. */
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
      <table class="grid">
        <thead>
          <tr>
            <th>{t.player}</th>
            <th>{t.won}</th>
            <th>{t.net}</th>
          </tr>
        </thead>
        <tbody>
          {scores.map((score) => (
            <tr key={identityOf(score)}>
              <th scope="row">
                <Name of={score} />
              </th>
              <td>{t.wonOf(count(score.won), count(score.played))}</td>
              <td data-tone={toneOf(score.net)}>{signed(score.net)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

export function ScoreSheet({ session }: { session: Session }): JSX.Element {
  const t = words().sheets.room;
  const room = useRoom(session);
  return (
    <Sheet title={session.venue.isOnline ? isolated(session.table.room?.name ?? "") : t.title}>
      {room === null && <p>{words().sheets.refusals.unreachable}</p>}
      {room?.struck && <p>{words().sheets.standings.struck}</p>}
      {room?.matches.length === 0 && !room.struck && <p>{t.noMatches}</p>}
      {room && <Scores room={room} />}
      {room && room.matches.length > 0 && (
        <div class="matches">
          <h3>{t.matches}</h3>
          {room.matches.map((match, age) => (
            <details key={match.table} open={age === 0}>
              <MatchResult session={session} match={match} />
            </details>
          ))}
        </div>
      )}
    </Sheet>
  );
}

function MatchResult({ session, match }: { session: Session; match: Match }): JSX.Element {
  const t = words().sheets.room;
  const { table, venue, ownerToken } = session;
  const winners = match.standings.flatMap((placing) => (placing.place === 1 ? marked(words(), placing) : []));
  const game = words().games[match.game].name;
  const title = match.abandoned ? t.abandoned(game) : t.wonBy(game, winners);
  const debts = debtsOf(words(), match.standings);

  async function strike(): Promise<void> {
    const refusal = await venue.strike(table.room?.id ?? "", match.table, ownerToken);
    await openSheet(<ScoreSheet session={session} />);
    if (refusal) sayRefusal(refusal);
  }
  const askToStrike = (): unknown =>
    openSheet(<Confirm title={title} text={t.strikeWhy} yes={t.strike} onYes={strike} />);

  return (
    <>
      <summary>
        {title} <small>{dateAndTime(match.time)}</small>
      </summary>
      <div class="stack">
        {debts.length > 0 && <Debts debts={debts} />}
        <Buttons>
          {match.table !== table.id && <Link to={venue.pathOf(match.table)}>{t.seeTable}</Link>}
          {(ownerToken || !venue.isOnline) && <Button onPress={askToStrike}>{t.strike}</Button>}
        </Buttons>
      </div>
    </>
  );
}

export function Debts({ debts }: { debts: readonly string[] }): JSX.Element {
  return (
    <div class="debts">
      <h3>{words().sheets.standings.settleUp}</h3>
      {debts.map((debt) => (
        <p key={debt}>{debt}</p>
      ))}
    </div>
  );
}
