import { type Refusal, refuse } from "../../refusal.ts";
import { passOver } from "../../table/clock.ts";
import type { Awaited } from "../../table/game.ts";
import { isPerson, type Player, playerOf } from "../../table/table.ts";
import { passIdleBank, reschedule } from "./bank.ts";
import {
  type BowlTable,
  bankerOf,
  handsOnDice,
  hasEnoughStakes,
  isAskedFor,
  mayStart,
  personHasStaked,
  setOf,
  stakesAreCalled,
  throwerOf,
  undecided,
  unstaked,
} from "./round.ts";
import { type BowlDealer, stake, stakeForComputers } from "./stakes.ts";
import { closeBets, throwIntoBowl } from "./throws.ts";

const ids = (players: Player[]): string[] => players.map((player) => player.id);

const diceAreDue = (table: BowlTable): boolean => table.play.queue !== null || mayStart(table);

/** Real dice need a hand, so the host stands in for a thrower who has gone. */
function askers(table: BowlTable): Player[] {
  const here = handsOnDice(table);
  return here.length > 0 ? here : table.players.filter((player) => player.id === table.host);
}

export function awaited(table: BowlTable): Awaited {
  const key = table.play.queue ? `${throwerOf(table)}` : "betting";
  const timed = table.play.queue !== null || personHasStaked(table) || stakesAreCalled(table);
  if (diceAreDue(table)) {
    // Computers' stakes alone start no clock.
    return {
      key,
      task: "throw",
      players: ids(askers(table)),
      timed: timed || unstaked(table).some(({ ready }) => ready),
    };
  }
  const late = undecided(table);
  if (late.length > 0) return { key, players: ids(late), timed };
  return { key, players: ids(unstaked(table)), timed: false };
}

export function refuseThrow(table: BowlTable, player: Player): Refusal | undefined {
  if (!diceAreDue(table)) {
    if (!hasEnoughStakes(table)) return refuse(setOf(table).pot ? "needsTwoStakes" : "noStake");
    const names = undecided(table).map((each) => each.name);
    return refuse("awaitingStakes", { names: names.join(", ") });
  }
  if (ids(askers(table)).includes(player.id)) return;
  const thrower = playerOf(table, throwerOf(table));
  return thrower && isPerson(thrower) ? refuse("notYourTurn", { name: thrower.name }) : refuse("needsStake");
}

export function timeOut(dealer: BowlDealer): void {
  const { table } = dealer;
  const thrower = throwerOf(table);
  if (!diceAreDue(table)) timeOutStakes(dealer);
  else if (isAskedFor(table, thrower)) throwUnasked(dealer);
  else if (!table.play.queue && hadLittleTime(table)) closeBets(dealer);
  // An excused player is thrown for here. One who is marked away is thrown for by `carryOn`.
  else if (thrower !== null && passOver(dealer, thrower) === "excused") throwUnasked(dealer);
}

function timeOutStakes(dealer: BowlDealer): void {
  for (const player of undecided(dealer.table)) {
    if (passOver(dealer, player.id) === "excused") stake(dealer, player, { ready: true });
  }
  if (hasEnoughStakes(dealer.table)) closeBets(dealer);
  // A banker who is left alone plays the house, and has not sat that round out.
  const caller = playerOf(dealer.table, dealer.table.play.caller);
  if (!caller || caller.id === bankerOf(dealer.table)) return;
  dealer.emit({ type: "caller", player: null });
  dealer.emit({ type: "ready", player: caller.id, ready: false });
}

function throwUnasked(dealer: BowlDealer): void {
  while (!throwIntoBowl(dealer));
  throwOn(dealer, true);
}

/** Stakes do not restart the clock, so a late one can leave the first thrower a second or two. They get a fresh clock. */
function hadLittleTime({ wait, clock }: BowlTable): boolean {
  return Object.values(wait?.on ?? {}).some((since) => (wait?.deadline ?? since) - since < (clock * 1000) / 2);
}

export function carryOn(dealer: BowlDealer, afterRoll = false): void {
  attendToBets(dealer);
  throwOn(dealer, afterRoll);
  attendToBets(dealer);
}

function attendToBets(dealer: BowlDealer): void {
  reschedule(dealer);
  stakeForComputers(dealer);
  if (passIdleBank(dealer)) stakeForComputers(dealer);
}

/** Throws for those with nobody at the dice, and, if dice have just been thrown, for computers that do not bank. */
function throwOn(dealer: BowlDealer, withComputers: boolean): void {
  const isThrownFor = (table: BowlTable): boolean => {
    const thrower = throwerOf(table);
    const followsOn = withComputers && table.play.queue && thrower !== bankerOf(table) && isAskedFor(table, thrower);
    return followsOn || handsOnDice(table).length === 0;
  };
  while (dealer.table.fair && diceAreDue(dealer.table) && isThrownFor(dealer.table)) throwIntoBowl(dealer);
}
