// How a player is shown: their colour, their avatar and their name.
import "./player.css";
import type { ComponentChild, JSX } from "preact";
import { SEATS } from "../../../core/table/limits.ts";
import type { Named } from "../../../core/table/name.ts";
import type { Player } from "../../../core/table/table.ts";
import { words } from "../../words/index.ts";
import { Icon } from "../icon.tsx";
import { initialsOf, splitAtDifference } from "./initials.ts";

/** A player's colour: one of the eight in tokens.css. */
export const colourOf = ({ id }: Pick<Player, "id">): string => `var(--seat-${(Number(id.slice(1)) - 1) % SEATS})`;

interface Props {
  /** With no player the avatar is the house's. */
  readonly player: Pick<Player, "id" | "name"> | undefined;
  readonly portrait?: ComponentChild;
  /** Everyone's names, where two might begin alike. */
  readonly among?: readonly string[];
}

/** Someone's initials on their colour. The name is always beside the avatar, so screen readers pass it by. */
export function Avatar({ player, portrait, among }: Props): JSX.Element {
  const picture = portrait ?? (!player && <Icon name="house" />);
  const initials = picture ? "" : initialsOf(player?.name ?? "", among);
  return (
    <span
      class="avatar"
      aria-hidden="true"
      data-initial={initials}
      style={player && { "--colour": colourOf(player), "--letters": initials.length }}
    >
      {picture}
    </span>
  );
}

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
