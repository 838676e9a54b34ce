import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Toss } from "../stage/stage.ts";

/** A die seen from straight above. */
export const Face = ({ face }: { face: number }): JSX.Element => <i class={`face f${face}`} />;

/** Front, back, then the other two pairs. Opposite faces add up to 7. */
function sidesOf(front: number): number[] {
  const others = [1, 2, 3].filter((face) => face !== front && face !== 7 - front);
  return [front, ...others].flatMap((face) => [face, 7 - face]);
}

interface Props {
  readonly toss: Toss | null;
  readonly count: number;
  /** Classes for the dice once they are named. */
  readonly marks?: readonly string[] | undefined;
}

/**
 * The call says the same in words, so these are hidden from screen readers. With no toss they are there but unseen,
 * which spares a first throw the building of them.
 */
export function Dice({ toss, count, marks }: Props): JSX.Element {
  // A die tumbles with the face that it last showed, so that a toss restyles none.
  const fronts = useRef([3, 4, 5]).current;
  Object.assign(fronts, toss?.faces);
  return (
    <span class="dice" aria-hidden="true">
      {fronts.slice(0, count).map((front, die) => {
        const face = toss?.faces[die];
        const state = toss ? (face ? "landed" : "tumbling") : "unthrown";
        // Where a die comes to rest depends on which throw this is, and never on what it shows.
        const lie = (((toss?.number ?? 0) * 37 + die * 53) % 41) - 20;
        return (
          <span key={die} class={`die ${state} ${marks?.[die] ?? ""}`} data-face={face} style={{ rotate: `${lie}deg` }}>
            <span class="cube">
              {sidesOf(front).map((side, index) => (
                <Face key={index} face={side} />
              ))}
            </span>
          </span>
        );
      })}
    </span>
  );
}
