import "./round.css";
import type { JSX } from "preact";
import { facesOf, roundsOf, type ThrowBeat } from "../../core/table/beats.ts";
import { scoreOf } from "../../core/table/standings.ts";
import { playerOf } from "../../core/table/table.ts";
import { toneOf } from "../../core/words/call.ts";
import { signed } from "../../core/words/numbers.ts";
import { Faces } from "../ui/pieces/dice.tsx";
import { words } from "../words/index.ts";
import type { Session } from "./session.ts";

interface Props {
  readonly session: Session;
  readonly throws: readonly ThrowBeat[];
}

/** A round at a glance: its dice, words for the throws that settled something, and who gained or lost. */
export function RoundSummary({ session: { game, reader }, throws }: Props): JSX.Element {
  const [first, last] = [throws[0], throws.at(-1)];
  const changes = (last?.after.players ?? []).flatMap((player) => {
    const before = first && playerOf(first.before, player.id);
    const change = scoreOf(game.rules, player) - (before ? scoreOf(game.rules, before) : 0);
    return change === 0 ? [] : { player, change };
  });
  return (
    <div class="throws">
      {throws.map((beat) => {
        const isTold = beat === last || beat.events.some((event) => event.type === "result");
        return (
          <p key={beat.after.throws} class={isTold ? "told" : ""}>
            <Faces faces={facesOf(beat)} />
            <span class={isTold ? "" : "unseen"}>{game.narrate(beat, reader.value).text}</span>
          </p>
        );
      })}
      {changes.length > 0 && (
        <p class="changes">
          {changes.map(({ player, change }) => (
            <span key={player.id} data-tone={toneOf(change)}>
              <bdi>{player.name}</bdi> {signed(change)}
            </span>
          ))}
        </p>
      )}
    </div>
  );
}

const ROUNDS_SHOWN = 6;

/** For the side of a wide table. */
export function LastRounds({ session }: { session: Session }): JSX.Element {
  const t = words();
  const rounds = roundsOf(session.scene.past.value).slice(-ROUNDS_SHOWN).reverse();
  return (
    <section class="side last-rounds" aria-label={t.lastRounds}>
      <h2>{t.lastRounds}</h2>
      {rounds.length === 0 && <p class="aside">{t.sheets.history.none}</p>}
      <ol class="rows">
        {rounds.map((throws) => (
          <li key={throws[0]?.after.throws}>
            <RoundSummary session={session} throws={throws} />
          </li>
        ))}
      </ol>
    </section>
  );
}
