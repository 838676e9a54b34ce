// Random evenings at random tables. Much of what is tried is illegal, on purpose.
import * as fc from "fast-check";
import { layoutOf } from "../../core/games/casino-craps/layout.ts";
import { CASINO_CHOICES } from "../../core/games/casino-craps/state.ts";
import { leastStake } from "../../core/games/chinchirorin/round.ts";
import { BOWL_CHOICES } from "../../core/games/chinchirorin/rules.ts";
import { GAMES } from "../../core/games/index.ts";
import { isOverdue } from "../../core/table/clock.ts";
import { refuseLater } from "../../core/table/settings.ts";
import { TEMPERS } from "../../core/table/table.ts";
import { NAMES, Sitting } from "./harness.ts";

const KINDS = {
  bet: 6,
  everyone: 8,
  throw: 24,
  call: 2,
  ready: 1,
  sit: 4,
  leave: 1,
  remove: 1,
  undo: 2,
  rebuy: 1,
  podium: 1,
  computer: 1,
  wait: 3,
};
const AMOUNTS = [0, 0, 1, 5, 10, 10, 10, 20, 20, 60, 100];
const LIMITS = {
  craps: [],
  "casino-craps": [{ min: 10, max: 60 }, { timeToBet: 5 }],
  chinchirorin: [
    { min: 10, max: 20 },
    { min: 5, rise: 4 },
  ],
};
const CHOICES = { craps: {}, "casino-craps": CASINO_CHOICES, chinchirorin: BOWL_CHOICES };
const LINE_BETS = ["pass", "dont-pass", "come", "dont-come"];

const number = fc.noBias(fc.nat(9999));

/** Its numbers pick from whatever the table offers when the step is taken. */
const step = fc.record({
  kind: fc.noBias(fc.constantFrom(...Object.entries(KINDS).flatMap(([kind, weight]) => Array(weight).fill(kind)))),
  picks: fc.tuple(number, number, number, number, number),
});

export function evenings(game, fixedRules = {}) {
  const choices = Object.entries(CHOICES[game]).map(([rule, values]) => [
    rule,
    rule in fixedRules ? fc.constant(fixedRules[rule]) : fc.constantFrom(...values),
  ]);
  return fc.record({
    settings: fc
      .record({
        game: fc.constant(game),
        rules: fc
          .tuple(fc.record(Object.fromEntries(choices)), fc.constantFrom({}, {}, {}, ...LIMITS[game]))
          .map(([chosen, limits]) => ({ ...chosen, ...limits })),
        dice: fc.constantFrom("fair", "entered"),
        chips: fc.constantFrom(1000, 100, 20),
        length: fc.constantFrom(null, null, 3),
        edition: fc.constantFrom(4, 4, 4, 3, 2, 1),
        clock: fc.constantFrom(30, 5, 600, 0),
      })
      .filter(({ rules, edition }) => !refuseLater(GAMES[game], rules, edition ?? 1)),
    players: fc.constantFrom(1, 2, 2, 3, 3, 4, 8),
    steps: fc.array(step, { maxLength: 150, size: "max" }),
  });
}

const pick = (list, index) => list[index % list.length];

const oddsOn = (flat) => flat.replace(/(-\d+)?$/, "-odds$1");

/** A throw of this table's kind. The faces matter only when dice are entered. */
export function throwOf({ game, table }, by, picks) {
  const dice = picks.slice(0, game.diceCount).map((each) => (each % 6) + 1);
  return { type: "roll", by, ...(!table.fair && { dice }) };
}

/** Leans to the line, and to bets that are down and their odds, which a uniform choice would seldom reach. */
function betOf({ table }, player, a, b) {
  if (table.game !== "casino-craps") return "stake";
  const down = Object.keys(player.bets);
  const odds = down.map(oddsOn).filter((bet) => layoutOf(table.rules).has(bet));
  return pick(pick([LINE_BETS, down, odds, [...layoutOf(table.rules).keys()]], a), b) ?? "pass";
}

/** Everyone makes a sensible bet, so that play gets somewhere: the ante, or a line bet and odds on all that they have. */
function sensibleBets({ table }, a) {
  return table.players.flatMap(({ id: by, bets }, seat) => {
    const ids =
      table.game === "casino-craps" ? [pick(LINE_BETS, a + seat), ...Object.keys(bets).map(oddsOn)] : ["stake"];
    return ids.map((bet) => ({ type: "bet", by, bets: { [bet]: table.rules.rise ? leastStake(table) : 10 } }));
  });
}

function actionOf(t, { kind, picks: [who, a, b, c, d] }) {
  const { players, throws, fair } = t.table;
  const player = pick(players, who);
  const by = player.id;
  switch (kind) {
    case "bet": {
      const second = d % 3 === 0 && { [betOf(t, player, d, c)]: pick(AMOUNTS, b) };
      return { type: "bet", by, bets: { [betOf(t, player, a, b)]: pick(AMOUNTS, c), ...second } };
    }
    case "throw": {
      const asker = who % 5 === 0 ? by : (t.asker() ?? by);
      const move = { ...throwOf(t, asker, [a, b, c]), throws: d % 23 === 0 ? throws + 1 : throws };
      if (d % 7 > 0) return move;
      return fair ? { type: "turn", by: asker } : { ...move, dice: "out" };
    }
    case "call":
      return { type: "bet", by, working: { [betOf(t, player, 1, b)]: pick([true, false, null], c) } };
    case "ready":
      return { type: "bet", by, ready: a % 4 > 0 };
    case "sit":
      return a % 3 === 0
        ? { type: "sit", name: `${pick(NAMES, b)} ${c % 3}` }
        : { type: "sit", name: player.name, by: player.computer ? undefined : by };
    case "leave":
    case "remove":
      return { type: "remove", by, player: kind === "leave" ? by : pick(players, a).id };
    case "computer":
      return { type: "computer", by: t.table.host, temper: pick(TEMPERS, a) };
    case "wait":
      t.wait(pick([1, 9, 20, 40, 130, 700], a));
      return { type: "time-out" };
    default:
      return { type: kind, by };
  }
}

/** Freezing every state shows that no action, taken or refused, changes the table that it was judged against. */
function freeze(value) {
  if (typeof value !== "object" || Object.isFrozen(value)) return;
  for (const part of Object.values(Object.freeze(value))) freeze(part);
}

/** Plays an evening, and calls `check` after each entry. */
export function play({ settings, players, steps }, check = () => {}) {
  const t = new Sitting(settings, players);
  for (const each of steps) {
    t.wait(each.picks[4] % 9);
    for (const action of each.kind === "everyone" ? sensibleBets(t, each.picks[1]) : [actionOf(t, each)]) {
      freeze(t.table);
      const entropy = ["roll", "turn"].includes(action.type) ? `${each.picks}` : null;
      if (t.attempt(action, entropy)) check(t);
    }
  }
  return t;
}

/** Lets time pass as the server does, which settles a deadline that has gone by. */
export function idle(t, seconds) {
  t.wait(seconds);
  if (isOverdue(t.table, t.now)) t.timeOut();
}
