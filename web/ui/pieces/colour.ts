import { SEATS } from "../../../core/table/limits.ts";
import type { Player } from "../../../core/table/table.ts";

/** One of the eight colours in the style sheet. */
export const colourOf = ({ id }: Pick<Player, "id">): string => `var(--seat-${(Number(id.slice(1)) - 1) % SEATS})`;
