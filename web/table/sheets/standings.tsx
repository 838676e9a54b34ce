import "./standings.css";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { invitePathOf } from "../../../core/protocol/addresses.ts";
import { isAbandoned, type Standing, standings } from "../../../core/table/standings.ts";
import { type PlayerId, playerOf, type Table } from "../../../core/table/table.ts";
import { toneOf } from "../../../core/words/call.ts";
import { count, signed } from "../../../core/words/numbers.ts";
import { debtsAt, summaryOf } from "../../../core/words/summary.ts";
import { linkTo } from "../../route.ts";
import { Button, Buttons, Link } from "../../ui/controls/button.tsx";
import { Copyable } from "../../ui/copy.tsx";
import { closeSheet, openSheet } from "../../ui/open-sheet.ts";
import { Avatar } from "../../ui/pieces/avatar.tsx";
import { Name } from "../../ui/pieces/name.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import { words } from "../../words/index.ts";
import type { Session } from "../session.ts";
import { nextPathAt } from "../venue.ts";
import { playerActions } from "./player.tsx";
import { NextMatch, rematcher } from "./room/next-match.tsx";
import { Debts, RoomScore } from "./room/score.tsx";

/** Who is ahead, as a podium once the match is over. A tap on a player shows what can be done about them. */
export function Standings({ session, about }: { session: Session; about?: PlayerId | undefined }): JSX.Element {
  const t = words().sheets.standings;
  const { table, game, guided } = session;
  const chosen = useSignal(about);
  const player = playerOf(table, chosen.value);
  const actions = player && !guided && playerActions(session, player);
  const debts = table.podium ? debtsAt(words(), game.rules, table) : [];
  const lines = standings(game.rules, table);
  const isMatch = lines.some(({ place }) => place);
  const hasWinner = table.podium && !isAbandoned(game.rules, table);
  const link = session.venue.isOnline ? [linkTo(invitePathOf(table))] : [];
  const summary = [summaryOf(words(), game.rules, table), ...link].join("\n");
  return (
    // A podium that is called from here starts at its top.
    <Sheet
      key={table.podium}
      title={table.podium ? t.podium : t.title}
      foot={actions || (!guided && whatNext(session))}
    >
      <ol class={`standings ${hasWinner ? "podium" : ""}`}>
        {lines.map((standing) => (
          <li
            key={standing.player.id}
            class={`standing ${standing.place ? "placed" : ""}`}
            style={{ "--place": standing.place }}
          >
            <button
              type="button"
              aria-pressed={standing.player.id === player?.id}
              onClick={() => {
                chosen.value = standing.player.id === player?.id ? undefined : standing.player.id;
              }}
            >
              <Line session={session} standing={standing} />
            </button>
          </li>
        ))}
      </ol>
      {table.podium && !isMatch && <p>{t.noMatch}</p>}
      {table.podium && isMatch && !hasWinner && <p>{t.abandoned}</p>}
      {debts.length > 0 && <Debts debts={debts} />}
      {/* With one match the score would only repeat the podium. */}
      {table.room && <RoomScore session={session} least={table.podiumTime === undefined ? 1 : 2} />}
      {!guided && isMatch && (
        <Copyable text={summary} label={t.result} action={t.copy} share={{ text: summary }} isRepeat />
      )}
    </Sheet>
  );
}

function roleOf({ room, host }: Table, id: PlayerId): string | false {
  const t = words().sheets.standings;
  return id === room?.owner ? t.owner : id === host && t.host;
}

function Line({ session, standing: { player, place, score } }: { session: Session; standing: Standing }): JSX.Element {
  const t = words();
  const { table, game, guided } = session;
  const staked = Object.values(player.bets).reduce((sum, chips) => sum + chips, 0);
  const notes = [
    session.venue.isOnline && roleOf(table, player.id),
    player.status !== "seated" && t[player.status],
    place ? t.record(player.wins, player.losses) : words().sheets.standings.unplaced,
    game.rules.usesChips && words().sheets.standings.rack(count(player.chips)),
    staked > 0 && words().sheets.standings.staked(count(staked)),
  ];
  return (
    <>
      <b class="place">{place}</b>
      <Avatar player={player} portrait={guided?.portraitOf?.(player)} />
      <span class="who">
        <Name of={player} /> <small>{notes.filter(Boolean).join(" · ")}</small>
      </span>
      <b class="score" data-tone={toneOf(score)}>
        {place && signed(score)}
      </b>
    </>
  );
}

function whatNext(session: Session): JSX.Element | null {
  const t = words().sheets.standings;
  const { table } = session;
  const next = nextPathAt(session.venue, table);
  if (next) {
    return (
      <>
        <p class="aside">{words().movedOn}</p>
        <Link look="action" to={next}>
          {words().follow}
        </Link>
      </>
    );
  }
  const as = rematcher(session);
  if (!as) return null;
  const change = <Button onPress={() => openSheet(<NextMatch session={session} />)}>{t.change}</Button>;
  function playOn(): void {
    session.playOn();
    closeSheet();
  }
  if (!table.podium && !as.excused) {
    return (
      <Buttons>
        <Button onPress={() => session.move({ type: "podium" }, as)}>{t.call}</Button>
        {change}
      </Buttons>
    );
  }
  return (
    <>
      <Button look="action" changes onPress={() => session.move({ type: "rematch" }, as)}>
        {t.rematch(session.game.rules.usesChips)}
      </Button>
      <Buttons>
        {change}
        <Button onPress={playOn}>{words().playOn}</Button>
      </Buttons>
    </>
  );
}
