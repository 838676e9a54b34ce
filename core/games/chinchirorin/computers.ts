import { rebuyFor } from "../../table/moves.ts";
import { type Player, peoplePresent, present, type Temper } from "../../table/table.ts";
import { type BowlTable, bankerOf, isBroke, leastStake, limitsOf, personHasStaked, STAKE, stakeOf } from "./round.ts";
import { type BowlDealer, returnStake, stake } from "./stakes.ts";

/** How many units each temper wants to stake, given its rack and its losses in units. */
const APPETITES: Readonly<Record<Temper, (rack: number, losses: number) => number>> = {
  steady: () => 1,
  bold: (rack) => Math.max(2, Math.floor(rack / 5)),
  chaser: (_, losses) => 1 + Math.ceil(losses / 2),
};

/** A unit is the minimum, or a hundredth of the starting chips if that is more. */
function stakeFor(table: BowlTable, { chips, net }: Player, temper: Temper): number {
  const unit = Math.max(leastStake(table), Math.floor(table.chips / 100));
  const wanted = unit * APPETITES[temper](chips / unit, Math.max(0, -net) / unit);
  return Math.min(wanted, limitsOf(table).max, chips);
}

const computersAt = (table: BowlTable): Player[] => present(table).filter(({ computer }) => computer);

const personIsInRound = (table: BowlTable): boolean =>
  personHasStaked(table) || peoplePresent(table).some(({ id }) => id === bankerOf(table));

/** While the bets are open, computers have a stake down exactly when a person stakes or banks. */
export function stakeForComputers(dealer: BowlDealer): void {
  if (dealer.table.play.queue || computersAt(dealer.table).length === 0) return;
  if (!personIsInRound(dealer.table)) for (const each of computersAt(dealer.table)) returnStake(dealer, each);
  // Taking the stakes back may have freed the bank for a person who is here.
  if (!personIsInRound(dealer.table)) return;

  // A broke computer rebuys only once a person has staked again, so that everyone first sees its empty rack.
  const broke = personHasStaked(dealer.table)
    ? computersAt(dealer.table).filter((each) => isBroke(dealer.table, each))
    : [];
  for (const each of broke) dealer.emit(rebuyFor(dealer.table, each));

  for (const each of computersAt(dealer.table)) {
    const { table } = dealer;
    if (!each.computer || stakeOf(each) || each.id === bankerOf(table) || isBroke(table, each)) continue;
    stake(dealer, each, { bets: { [STAKE]: stakeFor(table, each, each.computer) } });
  }
}
