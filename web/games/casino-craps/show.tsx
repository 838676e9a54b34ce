import "./show.css";
import type { JSX } from "preact";
import type { CasinoTable } from "../../../core/games/casino-craps/state.ts";
import { count } from "../../../core/words/numbers.ts";
import { Arena } from "../../stage/arena.tsx";
import { RecentThrows } from "../../stage/recent-throws.tsx";
import type { Scene } from "../../stage/scene.ts";
import { Surface } from "../../stage/surface.tsx";
import { Name } from "../../ui/pieces/player.tsx";
import { words } from "../../words/index.ts";

/** The table for a screen that only watches: the dice in place of the layout, and everyone's bets in words. */
export function Show({ scene }: { scene: Scene<CasinoTable> }): JSX.Element {
  const { casino: t, craps } = words();
  const { players, play } = scene.stage.table.value;
  const betting = players.filter(({ status, bets }) => status !== "left" || Object.keys(bets).length > 0);
  return (
    <div class="casino-show">
      <Arena scene={scene} target={play.point ? craps.target(play.point) : t.comeOutRoll} hint="">
        <Surface scene={scene} />
      </Arena>
      <ul class="rows">
        {betting.map((player) => (
          <li key={player.id}>
            <b>
              <Name of={player} /> <small>{t.rack(count(player.chips))}</small>
            </b>
            {Object.entries(player.bets).map(([id, chips]) => (
              <span key={id}>
                {t.bet(id)} <b>{count(chips)}</b>
              </span>
            ))}
          </li>
        ))}
      </ul>
      <RecentThrows scene={scene} />
    </div>
  );
}
