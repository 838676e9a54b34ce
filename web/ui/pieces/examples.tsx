import "./examples.css";
import type { JSX } from "preact";
import { Faces } from "./dice.tsx";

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
