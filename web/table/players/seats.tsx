import "./seats.css";
import type { JSX } from "preact";
import { deadlineOf } from "../../../core/table/clock.ts";
import { isFinished, type Player, type Table } from "../../../core/table/table.ts";
import { toneOf } from "../../../core/words/call.ts";
import { shortNet, signed } from "../../../core/words/numbers.ts";
import { Icon } from "../../ui/icon.tsx";
import { Avatar, colourOf, ShortName } from "../../ui/pieces/player.tsx";
import { words } from "../../words/index.ts";
import type { Session } from "../session.ts";
import { show } from "../show.ts";
import { Countdown } from "./countdown.tsx";

/** Someone who has left stays in view while their bets are played out. */
const inView = (table: Table): Player[] =>
  table.players.filter((player) => player.status !== "left" || Object.keys(player.bets).length > 0);

/** On a phone, so many seats in one row have no room for a name or a rack. */
export const isPacked = (table: Table): boolean => inView(table).length > 5;

/** The empty seats that are shown, each with the sheet that fills it. */
function offersAt(session: Session, players: number): ("invite" | "addPlayer" | "addComputer")[] {
  if (players >= 4) return [];
  if (!session.table.fair && session.me.value) return ["addPlayer"];
  const company = session.venue.isOnline ? "invite" : "addPlayer";
  return [...(players < 2 ? ([company] as const) : []), ...(session.maySeatComputer ? ["addComputer" as const] : [])];
}

export function Seats({ session }: { session: Session }): JSX.Element {
  const { table, game, guided } = session;
  const players = inView(table);
  const offers = guided || isFinished(table) ? [] : offersAt(session, players.length);
  const size = players.length > 4 ? "crowd" : players.length + offers.length > 2 ? "group" : "few";
  return (
    <ul class={`seats ${size} ${game.hasLayout ? "one-row" : ""}`} aria-label={words().seats}>
      {players.map((player) => (
        <SeatTile key={player.id} session={session} player={player} />
      ))}
      {offers.map((offer) => (
        <li key={offer}>
          <button type="button" class="seat empty" onClick={() => show(session, offer)}>
            + {words().emptySeats[offer]}
          </button>
        </li>
      ))}
    </ul>
  );
}

function SeatTile({ session, player }: { session: Session; player: Player }): JSX.Element {
  const t = words();
  const { table, game, scene, live, mine, me } = session;
  const note = game.seatNote(table, player, scene.past.value, me.value?.id ?? null);
  const { figure, shortFigure, gain, side = "", detail, role, isReady } = note;
  const names = inView(table).map(({ name }) => name);
  const isHeld = mine.value.includes(player);
  const isOffline = !isHeld && !player.computer && live.presence.value?.players.includes(player.id) === false;
  const absence = player.status === "seated" ? isOffline && t.offline : t[player.status];
  const isAwaited = inView(table).length > 1 && session.awaited.includes(player.id);
  const deadline = isAwaited && !scene.stage.busy.value && deadlineOf(table);
  const reaction = live.reactions.value[player.id];

  function select(): void {
    if (isHeld && player !== me.value) session.pick(player);
    else void show(session, "seat", player.id);
  }

  return (
    <li>
      <button
        type="button"
        class={`seat ${side} ${isAwaited ? "awaited" : ""} ${absence ? "absent" : ""} ${isHeld ? "held" : ""}`}
        aria-current={player === me.value}
        data-place={player.id}
        onClick={select}
      >
        <span class="sitter" style={{ "--colour": colourOf(player) }}>
          {deadline ? (
            <Countdown live={live} until={deadline} />
          ) : (
            <Avatar player={player} among={names} portrait={session.guided?.portraitOf?.(player)} />
          )}
          {isReady && <Icon name="tick" label={t.ready} />}
        </span>
        <span class="who">
          {player.computer && <Icon name="computer" label={t.computer} />}
          <ShortName name={player.name} among={names} />
        </span>{" "}
        <span class="figure">
          <span>{figure}</span>
          {gain !== undefined && (
            <b
              key={table.throws}
              class={`gain ${toneOf(gain)}`}
              role="img"
              aria-label={t.casino.settled(signed(gain))}
              data-short={shortNet(gain)}
            />
          )}
          {shortFigure && <b aria-hidden="true" data-short={shortFigure} />}
        </span>{" "}
        <span class="notes">
          {role && <b class="role">{role}</b>} {detail && <span class="detail">{detail}</span>}{" "}
          {absence && <i class="absence">{absence}</i>}
        </span>
        {reaction && (
          <span key={reaction.time} class="reaction">
            {reaction.emoji}
          </span>
        )}
      </button>
    </li>
  );
}
