// The pass line, solved from the rules of craps with none of the lab's code.
const WAYS = { 4: 3, 5: 4, 6: 5, 8: 5, 9: 4, 10: 3 };

/** The chance that a rack of `units` pays for every bet in so many throws, with 3-4-5× odds or none. */
export function chanceToSuffice(units, throws, withOdds) {
  let states = new Map([[`${units} 0`, 1]]);
  for (let thrown = 0; thrown < throws; thrown++) {
    const next = new Map();
    for (const [state, chance] of states) {
      const [worth, point] = state.split(" ").map(Number);
      const reach = (to, at, ways) => next.set(`${to} ${at}`, (next.get(`${to} ${at}`) ?? 0) + (chance * ways) / 36);
      // The multiple on each point is its number of ways, and always wins six units.
      const stake = 1 + (point && withOdds ? WAYS[point] : 0);
      if (worth < stake) continue;
      if (point) {
        reach(worth + (withOdds ? 7 : 1), 0, WAYS[point]);
        reach(worth - stake, 0, 6);
        reach(worth, point, 30 - WAYS[point]);
        continue;
      }
      reach(worth + 1, 0, 8);
      reach(worth - 1, 0, 4);
      for (const number of [4, 5, 6]) reach(worth, number, 2 * WAYS[number]);
    }
    states = next;
  }
  return [...states.values()].reduce((sum, chance) => sum + chance);
}

/** Gambler's ruin, in units. */
export function chanceToReach(units, goal) {
  const ratio = 251 / 244;
  return (ratio ** units - 1) / (ratio ** goal - 1);
}

/** The least net, in units, that this share of hands does not exceed. Of 495 bets 244 win, 55 crap out, 196 seven out. */
export function handAt(share) {
  const ended = new Map();
  let going = new Map([[0, 1]]);
  const add = (to, net, chance) => to.set(net, (to.get(net) ?? 0) + chance);
  for (let bets = 0; bets < 60; bets++) {
    const next = new Map();
    for (const [net, chance] of going) {
      add(next, net + 1, (chance * 244) / 495);
      add(next, net - 1, (chance * 55) / 495);
      add(ended, net - 1, (chance * 196) / 495);
    }
    going = next;
  }
  let net = -61;
  for (let passed = 0; passed < share; ) passed += ended.get(++net) ?? 0;
  return net;
}
