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

/** A throw, and what it means. */
export type Example = readonly [faces: readonly number[], meaning: string];

/** A game at a glance, as a few throws side by side. */
export function Examples({ of: examples }: { of: readonly Example[] }): JSX.Element {
  return (
    <ul class="examples">
      {examples.map(([faces, meaning]) => (
        <li key={faces.join()}>
          <Faces faces={faces} label={faces.join("-")} /> {meaning}
        </li>
      ))}
    </ul>
  );
}
