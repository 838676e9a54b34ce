import type { JSX } from "preact";
import type { Player, Table } from "../../core/table/table.ts";
import { words } from "../words/index.ts";
import { colourOf } from "./colour.ts";
import type { Company } from "./company.ts";
import type { Session } from "./session.ts";
import { show } from "./show.ts";

/** Someone who has left stays in view while their bets are played out. */
const inView = (table: Table): Player[] =>
  table.players.filter((player) => player.status !== "left" || Object.keys(player.bets).length > 0);

export function Seats({ session, company }: { session: Session; company: Company }): JSX.Element {
  const { table } = session;
  const players = inView(table);
  const adding = !table.fair && session.me.value;
  return (
    <ul class={`seats ${players.length > 4 ? "crowded" : ""}`} aria-label={words().seats}>
      {players.map((player) => (
        <Seat key={player.id} session={session} company={company} player={player} />
      ))}
      {players.length < (adding ? 4 : 2) && (
        <li>
          <button type="button" class="seat empty" onClick={() => show(session, adding ? "addPlayer" : "invite")}>
            + {adding ? words().addPlayer : words().emptySeat}
          </button>
        </li>
      )}
    </ul>
  );
}

function Seat({ session, company, player }: { session: Session; company: Company; player: Player }): JSX.Element {
  const { table, scene, mine, me } = session;
  const { figure, detail, role } = scene.game.seatNote(table, player);
  const held = mine.value.includes(player);
  const unplugged = !held && company.presence.value?.players.includes(player.id) === false;
  const gone = player.status !== "seated" && words()[player.status];
  const awaited = inView(table).length > 1 && session.awaited.includes(player.id);
  const reaction = company.reactions.value[player.id];

  function select(): void {
    if (held && player !== me.value) session.picked.value = { player: player.id, throws: table.throws };
    else void show(session, "standings");
  }

  return (
    <li>
      <button
        type="button"
        class={`seat ${awaited ? "awaited" : ""} ${gone ? "gone" : ""} ${unplugged ? "unplugged" : ""}`}
        aria-current={player === me.value}
        data-place={player.id}
        style={{ "--colour": colourOf(player) }}
        onClick={select}
      >
        <bdi class="name">{player.name}</bdi> <span class="figure">{figure}</span>{" "}
        <span class="detail">{[gone, detail, !gone && unplugged && words().offline].filter(Boolean).join(" · ")}</span>{" "}
        {role && <span class="role">{role}</span>}
        {awaited && <Countdown session={session} />}
        {reaction && (
          <span key={reaction.time} class="reaction">
            {reaction.emoji}
          </span>
        )}
      </button>
    </li>
  );
}

function Countdown({ session }: { session: Session }): JSX.Element | null {
  const deadline = session.table.wait?.deadline;
  if (!deadline || session.scene.stage.busy.value) return null;
  const seconds = Math.max(0, Math.ceil((deadline - session.now.value) / 1000));
  return (
    <span class={`clock ${seconds <= 10 ? "late" : ""}`} role="timer">
      {words().secondsLeft(seconds)}
    </span>
  );
}
