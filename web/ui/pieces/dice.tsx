import "./dice.css";
import type { JSX } from "preact";

/** A die seen from straight above. `--size` sets its side. */
export const Face = ({ face }: { face: number }): JSX.Element => <i class={`face f${face}`} />;

/** A throw as small dice. With no `label` it is a picture of what the words beside it say. */
export function Faces({ faces, label }: { faces: readonly number[]; label?: string }): JSX.Element {
  return (
    <span class="faces" role="img" aria-label={label} aria-hidden={!label}>
      {faces.map((face, index) => (
        <Face key={index} face={face} />
      ))}
    </span>
  );
}

/** Front, back, then the other two pairs. Opposite faces add up to 7. */
function sidesOf(front: number): number[] {
  const others = [1, 2, 3].filter((face) => face !== front && face !== 7 - front);
  return [front, ...others].flatMap((face) => [face, 7 - face]);
}

interface Props {
  /** The faces that have landed, and which throw this is. The other dice tumble. With none they are unseen. */
  readonly toss: { readonly faces: readonly number[]; readonly number: number } | null;
  readonly count: number;
  /** Classes for the dice once they are named. */
  readonly marks?: readonly string[] | undefined;
}

/** The call says the same in words, so these are hidden from screen readers. */
export function Dice({ toss, count, marks }: Props): JSX.Element {
  return (
    <span class="dice" aria-hidden="true">
      {Array.from({ length: count }, (_, die) => {
        const face = toss?.faces[die];
        const state = toss ? (face ? "landed" : "tumbling") : "unthrown";
        // Where a die comes to rest depends on which throw this is, and never on what it shows.
        const lie = (((toss?.number ?? 0) * 37 + die * 53) % 41) - 20;
        return (
          <span key={die} class={`die ${state} ${marks?.[die] ?? ""}`} data-face={face} style={{ rotate: `${lie}deg` }}>
            <span class="cube">
              {sidesOf(face ?? die + 3).map((side, index) => (
                <Face key={index} face={side} />
              ))}
            </span>
          </span>
        );
      })}
    </span>
  );
}
