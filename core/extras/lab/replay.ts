import { layoutOf } from "../../games/casino-craps/layout.ts";
import { FACES } from "../../maths/dice.ts";
import type { Replay } from "./figures/figures.ts";
import { outlayAndRefused } from "./figures/tally.ts";
import { MOST } from "./limits.ts";
import type { Problem } from "./problem.ts";
import type { Rolls } from "./rolls/read.ts";
import type { Setup, Stakes } from "./setup.ts";
import { GRAPH_BYTES, Simulator } from "./simulator/simulator.ts";
import { betsNamed } from "./strategy/bets.ts";
import type { Strategy } from "./strategy/format.ts";

export function replay(
  strategy: Strategy,
  { chips, rules, goal }: Stakes & Pick<Setup, "goal">,
  rolls: Rolls,
): Replay | Problem {
  const bets = strategy.rules.flatMap((rule) => (rule.do === "bet" ? betsNamed(layoutOf(rules), rule.on) : []));
  if (rolls.faceless && bets.some(([, bet]) => bet.faces)) return { problem: "needsFaces", ...rolls.faceless };

  const simulator = new Simulator(strategy, rules, GRAPH_BYTES / MOST.strategies);
  const thrown = Uint8Array.from(rolls.throws, ([first = 1, second = 1]) => (first - 1) * FACES.length + second - 1);
  simulator.sit(chips, goal);
  const worth = rolls.throws.map((_, index) => {
    simulator.play(thrown, index + 1);
    return chips + simulator.totals.net;
  });
  return {
    name: strategy.name,
    mean: chips + simulator.totals.net,
    sd: 0,
    broke: simulator.isBroke ? 1 : 0,
    ahead: simulator.totals.net > 0 ? 1 : 0,
    cost: simulator.totals.cost,
    wagered: simulator.totals.wagered,
    capped: simulator.totals.capped ? 1 : 0,
    ...outlayAndRefused(strategy, { chips, rules }),
    lowest: worth.reduce((least, each) => Math.min(least, each), chips),
    highest: worth.reduce((most, each) => Math.max(most, each), chips),
    ranOutAt: simulator.totals.ranOutAt,
    worth,
  };
}
