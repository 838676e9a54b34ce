import "./standings.css";
import { useSignal } from "@preact/signals";
import type { ComponentProps, JSX } from "preact";
import { invitePathOf } from "../../../core/protocol/addresses.ts";
import { roundNumberOf, roundsOf, type ThrowBeat } from "../../../core/table/beats.ts";
import { isAbandoned, type Standing, standings } from "../../../core/table/standings.ts";
import type { PlayerId, Table } from "../../../core/table/table.ts";
import { toneOf } from "../../../core/words/call.ts";
import { count, signed } from "../../../core/words/numbers.ts";
import { debtsAt, summaryOf } from "../../../core/words/summary.ts";
import { linkTo, setParameter } from "../../route.ts";
import { Button, Buttons, Link } from "../../ui/controls/button.tsx";
import { Segments } from "../../ui/controls/field.tsx";
import { Copyable } from "../../ui/copy.tsx";
import { Avatar, Name } from "../../ui/pieces/player.tsx";
import { closeSheet, openSheet, Sheet } from "../../ui/sheet.tsx";
import { say } from "../../ui/toast.tsx";
import { words } from "../../words/index.ts";
import { DicePlot } from "../history/plots.tsx";
import { Replay } from "../history/replay.tsx";
import { RoundList } from "../history/rounds.tsx";
import { Story } from "../history/story.tsx";
import { readThrows, WithThrows } from "../history/throws.tsx";
import type { Session } from "../session.ts";
import { nextPathAt } from "../venue.ts";
import { NextMatch, rematcher } from "./room/next-match.tsx";
import { Debts, Matches, RoomScore } from "./room/score.tsx";
import { seatSheet } from "./seat.tsx";

type View = "match" | "score" | "rounds" | "dice";

interface Props {
  readonly session: Session;
  readonly opensAt?: View;
  /** The number of the round that the reader has come back from. */
  readonly replayed?: number;
}

/** All that has happened: this match, as a podium once it is over, the room's score, every round, and the dice. */
export function Standings({ session, opensAt = "match", replayed }: Props): JSX.Element {
  const t = words().sheets.standings;
  const { table, guided } = session;
  const view = useSignal(opensAt);
  const views = (Object.entries(t.views) as [View, string][]).filter(([each]) => each !== "score" || table.room);
  const replay = (throws: readonly ThrowBeat[]): unknown => openSheet(replayOf(session, throws, view.value));
  const content = {
    match: <Match session={session} onReplay={replay} />,
    score: <Matches session={session} onStruck={() => openSheet(<Standings session={session} opensAt="score" />)} />,
    rounds: (
      <WithThrows session={session}>
        {(throws) => <RoundList session={session} throws={throws} replayed={replayed} onReplay={replay} />}
      </WithThrows>
    ),
    dice: <WithThrows session={session}>{(throws) => <DicePlot session={session} throws={throws} />}</WithThrows>,
  };
  return (
    // The key makes a podium that is called from this sheet start at its top.
    <Sheet
      key={table.podium}
      title={table.podium ? t.podium : t.title}
      foot={view.value === "match" && !guided && whatNext(session)}
    >
      <div class="views">
        <Segments label={t.view} options={views} value={view.value} onPick={(picked) => (view.value = picked)} />
      </div>
      {content[view.value]}
    </Sheet>
  );
}

function replayOf(session: Session, throws: readonly ThrowBeat[], from: View): JSX.Element {
  const back = <Standings session={session} opensAt={from} replayed={roundNumberOf(throws[0])} />;
  return <Replay session={session} throws={throws} onBack={() => openSheet(back)} />;
}

/** The replay of the round that the page's address names by the entry of its first throw. */
export async function linkedRound(session: Session): Promise<JSX.Element> {
  const seq = Number.parseInt(new URLSearchParams(location.search).get("round")?.normalize("NFKC") ?? "", 10);
  const round = roundsOf(await readThrows(session)).find(([first]) => first && seq > 1 && first.before.seq >= seq);
  if (round) return replayOf(session, round, "rounds");
  say(words().sheets.history.noRound);
  setParameter("round", null);
  return <Standings session={session} opensAt="rounds" />;
}

function Match({ session, onReplay }: Omit<ComponentProps<typeof Story>, "throws">): JSX.Element {
  const t = words().sheets.standings;
  const { table, game, guided, venue } = session;
  const lines = standings(game.rules, table);
  const isMatch = lines.some(({ place }) => place);
  const hasWinner = table.podium && !isAbandoned(game.rules, table);
  const summary = summaryOf(words(), game.rules, table, venue.isOnline ? linkTo(invitePathOf(table)) : "");
  return (
    <>
      <ol class={`standings ${hasWinner ? "podium" : ""}`}>
        {lines.map((standing) => (
          <Line key={standing.player.id} session={session} standing={standing} />
        ))}
      </ol>
      {table.podium && !isMatch && <p>{t.noMatch}</p>}
      {table.podium && isMatch && !hasWinner && <p>{t.abandoned}</p>}
      {isMatch && (
        <WithThrows session={session}>
          {(throws) => <Story session={session} throws={throws} onReplay={onReplay} />}
        </WithThrows>
      )}
      {table.podium && <Debts debts={debtsAt(words(), game.rules, table)} />}
      {/* With one match the score would only repeat the podium. */}
      {table.room && table.podium && <RoomScore session={session} least={2} />}
      {!guided && isMatch && <Copyable text={summary} label={words().result} action={t.copy} isRepeat />}
    </>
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
  const sheet = seatSheet(session, player.id);
  const Row = sheet ? "button" : "div";
  return (
    <li class={`standing ${place ? "placed" : ""}`} style={{ "--place": place }}>
      <Row onClick={() => sheet && openSheet(sheet)}>
        <b class="place">{place}</b>
        <Avatar player={player} portrait={guided?.portraitOf?.(player)} among={table.players.map(({ name }) => name)} />
        <span class="who">
          <Name of={player} /> <small>{notes.filter(Boolean).join(" · ")}</small>
        </span>
        <b class="score" data-tone={toneOf(score)}>
          {place && signed(score)}
        </b>
      </Row>
    </li>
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
