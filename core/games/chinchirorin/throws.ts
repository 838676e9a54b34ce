import type { Dice } from "../../maths/dice.ts";
import type { Result } from "../../table/log.ts";
import { HOUSE, type Player, type PlayerId, playerOf, type Thrower } from "../../table/table.ts";
import { moveBankAfterRound } from "./bank.ts";
import { BANK, bankerOf, orderOf, STAKE, setOf, stakeOf, stakers, throwerOf } from "./round.ts";
import { type Hand, handOf, outcomeOf, rankOf, rungOf, stakesWon } from "./sets.ts";
import type { BowlDealer } from "./stakes.ts";

export function closeBets(dealer: BowlDealer): void {
  if (!dealer.table.play.queue) dealer.emit({ type: "order", queue: orderOf(dealer.table) });
}

/** One throw into the bowl. True when it gave the thrower a hand. */
export function throwIntoBowl(dealer: BowlDealer, entered?: Dice): boolean {
  const thrower = throwerOf(dealer.table);
  if (thrower === null) throw new Error("Nobody is to throw");
  if (entered === "out") dealer.emit({ type: "throw", thrower, dice: entered });
  const hand = handOf(entered === "out" ? entered : dealer.cast(thrower, entered));
  // After the throw, so that undoing the throw opens the bets again.
  closeBets(dealer);

  const { tries } = setOf(dealer.table);
  if (hand === "no-score" && dealer.table.play.blanks + 1 !== tries) {
    dealer.emit({ type: "blank" });
    return false;
  }
  dealer.emit({ type: "hand", thrower, hand });
  const banker = bankerOf(dealer.table);
  if (banker === null) playForPot(dealer);
  else playAgainstBank(dealer, banker, thrower, hand);
  return true;
}

function playAgainstBank(dealer: BowlDealer, banker: Thrower, thrower: Thrower, hand: Hand): void {
  const { table } = dealer;
  const set = setOf(table);
  const bankerHand = table.play.hands[banker] ?? hand;
  if (thrower === banker && !rungOf(set, hand).outright) return;

  for (const id of thrower === banker ? orderOf(table) : [thrower]) {
    const stake = stakeOf(playerOf(table, id));
    const multiple = stakesWon(set, bankerHand, table.play.hands[id]);
    dealer.emit(resultOf(id, STAKE, stake, multiple));
    if (banker !== HOUSE) dealer.emit(resultOf(banker, BANK, stake, 0 - multiple));
  }
  if (stakers(dealer.table).length > 0) return;
  dealer.emit({ type: "round-over" });
  if (banker !== HOUSE) moveBankAfterRound(dealer, banker);
}

function playForPot(dealer: BowlDealer): void {
  const { table } = dealer;
  if (throwerOf(table) !== null) return;
  const players = stakers(table);
  const rank = ({ id }: Player): number => {
    const hand = table.play.hands[id];
    return hand ? rankOf(setOf(table), hand) : Infinity;
  };
  const best = Math.min(...players.map(rank));
  const leaders = players.filter((player) => rank(player) === best).map((player) => player.id);
  if (leaders.length > 1) {
    dealer.emit({ type: "order", queue: leaders });
    return;
  }
  for (const player of players) {
    dealer.emit(resultOf(player.id, STAKE, stakeOf(player), leaders.includes(player.id) ? players.length - 1 : -1));
  }
  dealer.emit({ type: "round-over" });
}

function resultOf(player: PlayerId, bet: string, stake: number, multiple: number): Result {
  const net = stake * multiple;
  const paid = bet === STAKE ? stake + net : net;
  const result = { type: "result", player, bet, outcome: outcomeOf(multiple), net, paid, stake } as const;
  return multiple === 0 ? result : { ...result, odds: [Math.abs(multiple), 1] };
}
