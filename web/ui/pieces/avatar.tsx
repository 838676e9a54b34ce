import "./avatar.css";
import type { ComponentChild, JSX } from "preact";
import type { Player } from "../../../core/table/table.ts";
import { Icon } from "../icon.tsx";
import { colourOf } from "./colour.ts";

interface Props {
  /** With none it is the house's. */
  readonly player: Pick<Player, "id" | "name"> | undefined;
  readonly portrait?: ComponentChild;
}

/** A letter with its accents, or an emoji with its skin tone and whatever is joined to it. */
const INITIAL = /\p{RI}{2}|[\p{L}\p{N}\p{S}](?:[\p{M}\p{EMod}]|\u200d\p{S})*/u;

/** Someone's initial on their colour. The name is always beside it, so screen readers pass it by. */
export function Avatar({ player, portrait }: Props): JSX.Element {
  const picture = portrait ?? (!player && <Icon name="house" />);
  return (
    <span
      class="avatar"
      aria-hidden="true"
      data-initial={picture ? "" : (INITIAL.exec(player?.name ?? "")?.[0].toUpperCase() ?? "?")}
      style={player && { "--colour": colourOf(player) }}
    >
      {picture}
    </span>
  );
}
