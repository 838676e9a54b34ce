import type { Refusal } from "../../protocol/refusal.ts";
import { refuse } from "../../protocol/refuse.ts";
import type { Awaited } from "../../table/game.ts";
import { HOUSE, type Player, playerOf } from "../../table/table.ts";
import {
  type BowlTable,
  handsOnDice,
  hasEnoughStakes,
  mayStart,
  setOf,
  stakers,
  throwerOf,
  undecided,
  unstaked,
} from "./round.ts";
import type { BowlDealer } from "./stakes.ts";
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
  if (diceAreDue(table)) return { key, task: "throw", players: ids(askers(table)), timed: true };
  const late = undecided(table);
  if (late.length > 0) return { key, players: ids(late), timed: stakers(table).length > 0 };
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
  return thrower ? refuse("notYourTurn", { name: thrower.name }) : refuse("needsStake");
}

export function timeOut(dealer: BowlDealer): void {
  const { table } = dealer;
  const thrower = throwerOf(table);
  if (!diceAreDue(table)) {
    for (const { id } of undecided(table)) dealer.emit({ type: "away", player: id });
    if (hasEnoughStakes(table)) closeBets(dealer);
  } else if (thrower === HOUSE) while (!throwIntoBowl(dealer));
  else if (!table.play.queue && hadLittleTime(table)) closeBets(dealer);
  else if (thrower !== null) dealer.emit({ type: "away", player: thrower });
}

/** Stakes do not restart the clock, so a late one can leave the first thrower a second or two. They get a fresh clock. */
function hadLittleTime({ wait, clock }: BowlTable): boolean {
  return Object.values(wait?.on ?? {}).some((since) => (wait?.deadline ?? since) - since < (clock * 1000) / 2);
}

export function throwForAbsent(dealer: BowlDealer): void {
  while (dealer.table.fair && diceAreDue(dealer.table) && handsOnDice(dealer.table).length === 0) throwIntoBowl(dealer);
}
