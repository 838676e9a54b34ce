import type { JSX } from "preact";
import { mayRemove } from "../../core/table/seats.ts";
import { type Standing, standings } from "../../core/table/standings.ts";
import { count, signed } from "../../core/words/numbers.ts";
import { closeSheet } from "../parts/open-sheet.ts";
import { Sheet } from "../parts/sheet.tsx";
import { linkTo } from "../route.ts";
import { colourOf } from "../table/colour.ts";
import type { Session } from "../table/session.ts";
import { words } from "../words/index.ts";
import { Copyable } from "./copy.tsx";

const MEDALS = ["🥇", "🥈", "🥉"];

export function Standings({ session }: { session: Session }): JSX.Element {
  const t = words().sheets.standings;
  const { table } = session;
  const ranked = standings(session.scene.game.rules, table);
  const as = session.leader();
  const summary = [
    t.summary(words().games[table.game].name, table.rounds),
    ...ranked.map(({ player, place, score }) => `${MEDALS[place - 1] ?? `${place}.`} ${player.name} ${signed(score)}`),
    linkTo(table.id),
  ].join("\n");
  return (
    <Sheet title={table.podium ? t.podium : t.title}>
      {table.podium && <Podium ranked={ranked} />}
      {as && table.podium && (
        <div class="buttons">
          <button type="button" class="action" onClick={closeSheet}>
            {t.playOn}
          </button>
          <button type="button" class="plain" onClick={() => session.send("rematch", { as })}>
            {t.rematch}
          </button>
        </div>
      )}
      <ol class="rows">
        {ranked.map((standing) => (
          <Row key={standing.player.id} session={session} standing={standing} />
        ))}
      </ol>
      {as?.id === table.host && !table.podium && (
        <div class="buttons">
          <button type="button" class="plain" onClick={() => session.send("podium", { as })}>
            {t.call}
          </button>
        </div>
      )}
      <Copyable text={summary} label={t.result} action={t.copy} {...(table.podium && { share: { text: summary } })} />
    </Sheet>
  );
}

/** The list below says the same in words. */
function Podium({ ranked }: { ranked: readonly Standing[] }): JSX.Element {
  return (
    <div class="podium" aria-hidden="true">
      {ranked.slice(0, 3).map(({ player, place, score }) => (
        <div key={player.id} style={{ "--place": place, "--colour": colourOf(player) }}>
          <bdi>{player.name}</bdi>
          <span class="step">
            <b>{place}</b>
            {signed(score)}
          </span>
        </div>
      ))}
    </div>
  );
}

function Row({ session, standing: { player, place, score } }: { session: Session; standing: Standing }): JSX.Element {
  const t = words().sheets.standings;
  const { table } = session;
  const by = session.leader();
  const notes = [
    player.id === table.host && t.host,
    player.status !== "seated" && words()[player.status],
    words().record(player.wins, player.losses),
    session.scene.game.rules.usesChips && t.rack(count(player.chips)),
  ];
  const removable =
    by &&
    by !== player &&
    !table.podium &&
    player.status !== "left" &&
    mayRemove(table, by.id, player.id, session.now.value);
  return (
    <li class="standing" style={{ "--colour": colourOf(player) }}>
      <b class="place">{place}</b>
      <span>
        <bdi>{player.name}</bdi> <small>{notes.filter(Boolean).join(" · ")}</small>
      </span>
      {removable && (
        <button
          type="button"
          class="plain"
          aria-label={t.removeName(player.name)}
          onClick={() => session.remove(player.id)}
        >
          {t.remove}
        </button>
      )}
      <b>{signed(score)}</b>
    </li>
  );
}
