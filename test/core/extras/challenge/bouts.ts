import { outcomeOf, RIVAL, seatOf, YOU } from "../../../../core/extras/challenge/bout.ts";
import { settingsFor } from "../../../../core/extras/challenge/rivals.ts";
import { eventsOfOldBout } from "../../../../core/extras/challenge/saved-by-1.1.ts";
import { leastStake, limitsOf, stakers, throwerOf } from "../../../../core/games/chinchirorin/round.ts";
import { applyEvents } from "../../../../core/table/apply.ts";
import { Sitting } from "../../../support/harness.ts";

/** A bout through `decide`, from its start or from a position as release 1.1.0 saved it. */
export function boutAgainst(rival, position?) {
  const sitting = new Sitting(settingsFor(rival), 1);
  sitting.move(YOU, "computer", { temper: rival.temper, name: "Rival" });
  sitting.table = applyEvents(sitting.game, sitting.table, eventsOfOldBout(rival, position));
  return sitting;
}

/** Ways to choose a stake. */
export const STYLES = {
  "the stake on offer": leastStake,
  "twice the minimum": (table) => 2 * leastStake(table),
  "a fifth of the purse": (table) => Math.floor(seatOf(table, YOU).chips / 5),
};

/** Makes the page's next move, with this entropy, and gives its entry. */
export function moveOn(sitting, style, entropy) {
  const { table } = sitting;
  if (stakers(table).length > 0) {
    return sitting.act({ type: throwerOf(table) === RIVAL ? "turn" : "roll", by: YOU }, entropy);
  }
  return sitting.stake(
    YOU,
    Math.min(Math.max(style(table), leastStake(table)), limitsOf(table).max, seatOf(table, YOU).chips),
  );
}

/** Every entry of a whole bout. The seed fixes its dice. */
export function* playOut(sitting, style, seed) {
  while (!outcomeOf(sitting.table)) yield moveOn(sitting, style, `${seed} ${sitting.table.seq}`);
}
