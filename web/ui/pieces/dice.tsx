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
