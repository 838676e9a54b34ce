import { type Refusal, refuse } from "../../refusal.ts";
import { refuseOutside } from "../../table/choices.ts";
import { deadlineOf, hasClock } from "../../table/clock.ts";
import { follows } from "../../table/editions.ts";
import type { Dealer } from "../../table/game.ts";
import type { Slip } from "../../table/log.ts";
import { rebuyFor } from "../../table/moves.ts";
import { type Player, peoplePresent, present, type Temper } from "../../table/table.ts";
import {
  type BowlTable,
  bankerOf,
  isBroke,
  leastStake,
  limitsOf,
  personHasStaked,
  type Round,
  STAKE,
  setOf,
  stakeOf,
  stakers,
  stakesAreCalled,
  undecided,
} from "./round.ts";
import type { BowlRules } from "./rules.ts";

export type BowlDealer = Dealer<BowlRules, Round>;

function refuseAnyStake(table: BowlTable, player: Player): Refusal | undefined {
  if (table.play.queue) return refuse("betsClosed");
  return bankerOf(table) === player.id ? refuse("bankerStakes") : undefined;
}

export function mayStake(table: BowlTable, player: Player): boolean {
  return !refuseAnyStake(table, player) && player.chips + stakeOf(player) >= leastStake(table);
}

export function stake(dealer: BowlDealer, player: Player, slip: Slip): Refusal | undefined {
  const { table } = dealer;
  if (typeof slip.working?.[STAKE] === "boolean") return refuse("stakeAlwaysWorks");
  const asked = slip.bets?.[STAKE];
  const amount = asked ?? stakeOf(player);
  const cost = amount - stakeOf(player);
  const closed = refuseAnyStake(table, player);
  if (closed?.reason === "bankerStakes" && cost === 0) callForStakes(dealer, player, slip.ready);
  // Asking again for what is already so is never wrong: it may be a resend.
  if (closed) return cost === 0 ? undefined : closed;

  const refusal = amount > 0 ? refuseAmount(table, amount) : undefined;
  if (refusal) return refusal;
  if (cost > 0 && cost > player.chips) return refuse("shortRack", { cost, chips: player.chips });

  const banker = bankerOf(table);
  if (cost > 0 && banker !== null && stakers(table).length === 0) dealer.emit({ type: "banker", banker });
  if (cost !== 0) dealer.emit({ type: "bet", player: player.id, bet: STAKE, amount, cost });
  const ready = amount > 0 || (slip.ready ?? (asked !== undefined || player.ready));
  if (ready !== player.ready) dealer.emit({ type: "ready", player: player.id, ready });
}

function refuseAmount(table: BowlTable, amount: number): Refusal | undefined {
  const limits = limitsOf(table);
  if (setOf(table).pot) return amount === limits.min ? undefined : refuse("notTheAnte", { ante: limits.min });
  return refuseOutside(limits, amount);
}

/** No clock runs until someone stakes, so a banker who is kept waiting may start it. */
export function mayCallForStakes(table: BowlTable): boolean {
  const isKeptWaiting = !table.play.queue && undecided(table).length > 0 && deadlineOf(table) === null;
  return isKeptWaiting && hasClock(table) && !stakesAreCalled(table) && follows(table, "bankerIsNotStuck");
}

/** A banker's `ready` starts the clock on those who have not answered. */
function callForStakes(dealer: BowlDealer, { id, ready: wasReady }: Player, ready: boolean | undefined): void {
  if (ready === undefined || !follows(dealer.table, "bankerIsNotStuck")) return;
  if (ready !== stakesAreCalled(dealer.table)) dealer.emit({ type: "caller", player: ready ? id : null });
  if (ready !== wasReady) dealer.emit({ type: "ready", player: id, ready });
}

/** Hands a stake back. Once the bets are closed that is refused, and the stake is played out. */
export function returnStake(dealer: BowlDealer, player: Player): void {
  stake(dealer, player, { bets: { [STAKE]: 0 }, ready: false });
}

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
