import "./recent-throws.css";
import type { JSX } from "preact";
import { totalOf } from "../../core/maths/dice.ts";
import { facesOf, standingThrows, type ThrowBeat } from "../../core/table/beats.ts";
import { Faces } from "../ui/pieces/dice.tsx";
import { words } from "../words/index.ts";
import type { Scene } from "./scene.ts";

const MOST_SHOWN = 16;

/** The last throws of two dice, newest first, as many as fit. One that ended a round is marked. */
export function RecentThrows({ scene }: { scene: Scene }): JSX.Element {
  const throws = standingThrows(scene.past.value).slice(-MOST_SHOWN).reverse();
  const totals = throws.map((beat) => totalOf(facesOf(beat)));
  const endsRound = ({ before, after }: ThrowBeat): boolean => after.rounds > before.rounds;
  return (
    <div class="recent-throws" role="img" aria-label={words().recentThrows(totals)}>
      {throws.map((beat, index) => (
        <span key={beat.after.throws} class={endsRound(beat) ? "decisive" : ""}>
          <Faces faces={facesOf(beat)} />
          {totals[index]}
        </span>
      ))}
    </div>
  );
}
