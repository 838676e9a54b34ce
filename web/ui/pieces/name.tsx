import "./name.css";
import type { JSX } from "preact";
import type { Named } from "../../../core/table/name.ts";
import { words } from "../../words/index.ts";
import { Icon } from "../icon.tsx";
import { splitAtDifference } from "./initials.ts";

/** A player's name, marked if it is a computer's. */
export function Name({ of: { name, computer } }: { of: Named }): JSX.Element {
  return (
    <span class="named">
      {computer && <Icon name="computer" label={words().computer} />} <bdi>{name}</bdi>
    </span>
  );
}

/** So many letters are in view however short the room, so names that differ within them need no care. */
const ALWAYS_SEEN = 3;

/** A name on one line, cut if it must be. One that starts like another of `among` is cut in the part that they share. */
export function ShortName({ name, among }: { name: string; among: readonly string[] }): JSX.Element {
  const [shared, own] = splitAtDifference(name, among);
  if (shared.length <= ALWAYS_SEEN || !own) return <bdi class="name">{name}</bdi>;
  return (
    <bdi class="name split">
      <span data-part={shared} aria-hidden="true" />
      <span data-part={own} aria-hidden="true" />
      <span class="unseen">{name}</span>
    </bdi>
  );
}
