// Release 1.1.0 stored only a bout's position, and no log. This file turns such a position into a log's first events.

import { STAKE } from "../../games/chinchirorin/round.ts";
import { type Hand, SETS } from "../../games/chinchirorin/sets.ts";
import { isWhole } from "../../maths/whole.ts";
import type { Event } from "../../table/log.ts";
import { RIVAL, type Side, YOU } from "./bout.ts";
import type { Rival } from "./rivals.ts";

/** Far more rounds than any bout lasts. The limit keeps a damaged position from making millions of events. */
const MOST_ROUNDS = 1000;

interface Position {
  readonly rounds: number;
  /** What the player has won from the rival. */
  readonly net: number;
  /** Who throws first in this round: the banker, where there is one. */
  readonly first: Side;
  /** This round's stake, or 0 until the player has staked. */
  readonly stake: number;
  /** The first thrower's hand, once they have one. */
  readonly hand: Hand | null;
  /** The throws with no score in the turn that is under way. */
  readonly blanks: number;
}

const isPot = ({ set }: Rival): boolean => SETS[set].pot === true;

/** The events that bring a new bout's table to a stored position. None if play cannot go on from it. */
export function eventsOfOldBout(rival: Rival, stored: unknown): Event[] {
  const position = readPosition(rival, stored);
  return position ? eventsUpTo(rival, position) : [];
}

function eventsUpTo(rival: Rival, { rounds, net, first, stake, hand, blanks }: Position): Event[] {
  const second = first === YOU ? RIVAL : YOU;
  const events: Event[] = [
    { type: "result", player: YOU, outcome: "push", net, paid: net },
    { type: "result", player: RIVAL, outcome: "push", net: 0 - net, paid: 0 - net },
    ...Array.from({ length: rounds }, (): Event => ({ type: "round-over" })),
    { type: "rotation", due: first, banked: [] },
  ];
  if (stake === 0) return events;

  if (!isPot(rival)) events.push({ type: "banker", banker: first });
  for (const player of isPot(rival) ? [first, second] : [second]) {
    events.push(
      { type: "bet", player, bet: STAKE, amount: stake, cost: stake },
      { type: "ready", player, ready: true },
    );
  }
  if (hand || blanks > 0) events.push({ type: "order", queue: [first, second] });
  if (hand) events.push({ type: "hand", thrower: first, hand });
  return [...events, ...Array.from({ length: blanks }, (): Event => ({ type: "blank" }))];
}

function readPosition(rival: Rival, stored: unknown): Position | undefined {
  const { rounds, net, first, stake, hand: thrown, blanks }: Record<string, unknown> = Object(stored);
  const { tries, ladder } = SETS[rival.set];
  if (!isWhole(rounds, 0, MOST_ROUNDS)) return;
  const least = Math.min(rival.min * 2 ** Math.floor(rounds / rival.rise), rival.max);
  if (!isWhole(net, least - rival.purse, rival.purse - least)) return;
  if (!isWhole(blanks, 0, (tries ?? MOST_ROUNDS) - 1) || !isWhole(stake, 0, rival.max)) return;
  if (first !== YOU && (first !== RIVAL || isPot(rival))) return;

  const toBeat = ladder.flatMap(({ hands, outright }) => (outright ? [] : hands));
  const hand = thrown === null ? null : toBeat.find((each) => each === thrown);
  const awaitsStake = first === (isPot(rival) ? YOU : RIVAL) && hand === null && blanks === 0;
  const stakersPurse = rival.purse + (isPot(rival) ? -Math.abs(net) : first === YOU ? -net : net);
  if (hand === undefined || stake > stakersPurse || (stake === 0 && !awaitsStake)) return;
  return { rounds, net, first, stake, hand, blanks };
}
