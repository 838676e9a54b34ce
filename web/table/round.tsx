import "./round.css";
import type { JSX } from "preact";
import { facesOf, roundsOf, type ThrowBeat } from "../../core/table/beats.ts";
import { scoreOf } from "../../core/table/standings.ts";
import { playerOf } from "../../core/table/table.ts";
import { toneOf } from "../../core/words/call.ts";
import { signed } from "../../core/words/numbers.ts";
import { Faces } from "../ui/pieces/dice.tsx";
import { Avatar, Name } from "../ui/pieces/player.tsx";
import { words } from "../words/index.ts";
import type { Session } from "./session.ts";

interface Props {
  readonly session: Session;
  readonly throws: readonly ThrowBeat[];
}

/** Each run of throws by one thrower. */
function turnsIn(throws: readonly ThrowBeat[]): ThrowBeat[][] {
  const turns: ThrowBeat[][] = [];
  for (const beat of throws) {
    if (turns.at(-1)?.[0]?.throw.thrower !== beat.throw.thrower) turns.push([]);
    turns.at(-1)?.push(beat);
  }
  return turns;
}

/** A round at a glance: each thrower's dice, words for the throws that settled something, and who gained or lost. */
export function RoundSummary({ session: { game, reader, guided }, throws }: Props): JSX.Element {
  const [first, last] = [throws[0], throws.at(-1)];
  const changes = (last?.after.players ?? []).flatMap((player) => {
    const before = first && playerOf(first.before, player.id);
    const change = scoreOf(game.rules, player) - (before ? scoreOf(game.rules, before) : 0);
    return change === 0 ? [] : { player, change };
  });
  return (
    <div class="turns">
      {turnsIn(throws).map((turn) => {
        const player = turn[0] && playerOf(turn[0].before, turn[0].throw.thrower);
        return (
          <div key={turn[0]?.after.throws} class="turn">
            <Avatar player={player} portrait={player && guided?.portraitOf?.(player)} />
            {turn.map((beat) => {
              const isTold = beat === last || beat.events.some((event) => event.type === "result");
              return (
                <p key={beat.after.throws} class={isTold || beat === turn.at(-1) ? "" : "passing"}>
                  <Faces faces={facesOf(beat)} />
                  <span class={isTold ? "told" : "unseen"}>{game.narrate(beat, reader.value).text}</span>
                </p>
              );
            })}
          </div>
        );
      })}
      {changes.length > 0 && (
        <p class="changes">
          {changes.map(({ player, change }) => (
            <span key={player.id} data-tone={toneOf(change)}>
              <Name of={player} /> {signed(change)}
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
      {rounds.length === 0 && <p class="aside">{t.noRounds}</p>}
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
