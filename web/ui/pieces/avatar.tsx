import "./avatar.css";
import type { ComponentChild, JSX } from "preact";
import type { Player } from "../../../core/table/table.ts";
import { Icon } from "../icon.tsx";
import { colourOf } from "./colour.ts";
import { initialsOf } from "./initials.ts";

interface Props {
  /** With none it is the house's. */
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
