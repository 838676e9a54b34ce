import { HOUSE, type Player } from "../table/table.ts";

/** `from` and `to` are players' ids, or `HOUSE`. */
export interface Transfer {
  readonly from: string;
  readonly to: string;
  readonly chips: number;
}

type Balance = Pick<Player, "id" | "net">;

/** The search takes time and memory that double with each balance, and is a few tens of milliseconds at this many. */
const MOST_SEARCHED = 18;

/**
 * Who pays whom. The house makes up whatever the nets do not cancel. A group of n whose nets cancel needs n − 1
 * transfers, so the fewest come from splitting everyone into the most such groups. That problem is NP-hard: the answer
 * is the true minimum while at most 18 balances are left after equal and opposite pairs, and a close one beyond.
 */
export function settleUp(players: readonly Balance[]): Transfer[] {
  let open = [...players, { id: HOUSE, net: -totalOf(players) }].filter(({ net }) => net !== 0);
  const groups: Balance[][] = [];
  // Taking out a pair never costs a transfer. Taking out three or four may, so it is done only to get within reach.
  for (const size of [2, 3, 4]) {
    while (size === 2 || open.length > MOST_SEARCHED) {
      const group = groupThatCancels(open, size);
      if (!group) break;
      groups.push(group);
      open = open.filter((balance) => !group.includes(balance));
    }
  }
  return [...groups, ...(open.length > MOST_SEARCHED ? [open] : mostGroups(open))].flatMap(transfersWithin);
}

const totalOf = (balances: readonly Balance[]): number => balances.reduce((sum, { net }) => sum + net, 0);

function groupThatCancels(balances: readonly Balance[], size: number, from = 0, sum = 0): Balance[] | undefined {
  if (size === 0) return sum === 0 ? [] : undefined;
  for (let index = from; index < balances.length; index++) {
    const balance = balances[index];
    const rest = balance && groupThatCancels(balances, size - 1, index + 1, sum + balance.net);
    if (rest) return [balance, ...rest];
  }
}

/** Dynamic programming over subsets, each a number whose bits are its members. */
function mostGroups(balances: readonly Balance[]): Balance[][] {
  const everyone = 2 ** balances.length - 1;
  const sums = new Float64Array(everyone + 1);
  // The most times that a running total can return to 0 as a subset's members are added, and who then comes last.
  const zeros = new Uint8Array(everyone + 1);
  const last = new Uint8Array(everyone + 1);
  for (let subset = 1; subset <= everyone; subset++) {
    let best = -1;
    for (let member = 0; member < balances.length; member++) {
      const others = subset & ~(1 << member);
      if (others === subset || (zeros[others] ?? 0) <= best) continue;
      best = zeros[others] ?? 0;
      last[subset] = member;
      sums[subset] = (sums[others] ?? 0) + (balances[member]?.net ?? 0);
    }
    zeros[subset] = best + (sums[subset] === 0 ? 1 : 0);
  }

  const groups: Balance[][] = [];
  for (let subset = everyone; subset > 0; subset &= ~(1 << (last[subset] ?? 0))) {
    if (sums[subset] === 0) groups.push([]);
    groups.at(-1)?.push(...balances.filter((_, member) => member === last[subset]));
  }
  return groups;
}

/** The biggest loser pays the biggest winner, and so on down. */
function transfersWithin(group: readonly Balance[]): Transfer[] {
  const sorted = [...group].sort((a, b) => a.net - b.net);
  const [loser, winner] = [sorted.shift(), sorted.pop()];
  if (!loser || !winner) return [];
  const chips = Math.min(-loser.net, winner.net);
  const rest = [...sorted, { id: loser.id, net: loser.net + chips }, { id: winner.id, net: winner.net - chips }];
  return [{ from: loser.id, to: winner.id, chips }, ...transfersWithin(rest.filter(({ net }) => net !== 0))];
}
