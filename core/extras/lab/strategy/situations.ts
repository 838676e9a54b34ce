import { type Situation, situationAfter } from "../../../games/casino-craps/state.ts";
import { TOTALS } from "../../../games/craps/line.ts";
import { FIRST_THROW } from "./amounts.ts";

/** The key is the same for situations that the table's gates and a rule's conditions cannot tell apart. */
export const situationKey = ({ point, fresh, seen }: Situation): string => `${point} ${fresh} ${seen.length === 0}`;

/** One of each kind, by its key, from a session's first. There are 9, or 13 if crapless. */
export function situationsOf(crapless: boolean): ReadonlyMap<string, Situation> {
  const found = new Map([[situationKey(FIRST_THROW), FIRST_THROW]]);
  for (const situation of found.values()) {
    for (const next of TOTALS.map((total) => situationAfter(situation, total, crapless))) {
      if (!found.has(situationKey(next))) found.set(situationKey(next), next);
    }
  }
  return found;
}
