import { SEATS } from "../../worker/rules/limits.ts";
import type { Player } from "../../worker/rules/table.ts";

/** One of the eight colours in the style sheet. */
export const colourOf = ({ id }: Pick<Player, "id">): string => `var(--seat-${(Number(id.slice(1)) - 1) % SEATS})`;
