// Rules that are plain enough to open on the felt, as most presets of rules are.
import { layoutOf } from "../../../games/casino-craps/layout.ts";
import { same } from "../../../maths/same.ts";
import type { Stakes } from "../setup.ts";
import { fixedStake, isLadder, isOdds, rungsOf } from "../strategy/amounts.ts";
import { betsNamed, EVERY_BET } from "../strategy/bets.ts";
import type { Condition, LadderMove, Rule, Strategy } from "../strategy/format.ts";
import { type Go, LINES, PLACEABLE, type System } from "./format.ts";
import { rulesFrom } from "./rules.ts";
import { isBuilt } from "./strategy.ts";
import { isNumber } from "./system.ts";

type TableRules = Stakes["rules"];

/** What a rule does to one bet at one table, however it is written. */
interface Play {
  readonly id: string;
  readonly when: readonly Condition[];
  readonly stakes: readonly number[];
  readonly odds: number | "full" | null;
  readonly moves: readonly [win: LadderMove, lose: LadderMove, top: number] | null;
}

/** Null for a rule that does more than keep up fixed stakes. */
function playsOf(rule: Rule, rules: TableRules): Play[] | null {
  if (rule.do !== "bet" || rule.first || rule.uncovered || rule.follows) return null;
  const { amount, when = [] } = rule;
  const rungs = rungsOf(amount);
  const scales = (rung: (typeof rungs)[number]): boolean =>
    typeof rung === "number" || same(Object.keys(rung), ["units"]);
  if (!rungs.every(scales)) return null;
  const { top = "stay" } = isLadder(amount) ? amount : {};
  const last = top === "reset" ? 1 : top === "stay" ? rungs.length : top;
  return betsNamed(layoutOf(rules), rule.on).map(([id, bet]) => ({
    id,
    // Odds can go up only with a point on, whether or not the rule says so.
    when: isOdds(amount) && same(when, [{ test: "point-on" }]) ? [] : when,
    stakes: rungs.map((rung) => fixedStake(rung, bet, rules.min)),
    odds: isOdds(amount) ? amount.odds : null,
    moves: isLadder(amount) ? [amount.win, amount.lose, last] : null,
  }));
}

function allPlays(list: readonly Rule[], rules: TableRules): Play[] | null {
  const plays = list.map((rule) => playsOf(rule, rules));
  return plays.every((each) => each !== null) ? plays.flat().sort((a, b) => a.id.localeCompare(b.id)) : null;
}

const goOf = (move: LadderMove): Go => (move === "reset" ? "again" : move);

function guess(plays: readonly Play[], min: number): System {
  const flats = plays.filter(({ id }) => PLACEABLE.includes(id));
  const laddered = flats.find(({ moves }) => moves);
  const steps = (laddered?.stakes ?? [0]).map((_, step) =>
    Object.fromEntries(flats.map(({ id, stakes }) => [id, stakes[step] ?? stakes[0] ?? 0])),
  );
  const odds = LINES.flatMap((line) => {
    const multiple = plays.find(({ id }) => EVERY_BET.get(id)?.family === `${line}-odds`)?.odds;
    return multiple ? [[line, multiple]] : [];
  });
  const system = { min, steps, ...(odds.length > 0 && { odds: Object.fromEntries(odds) }) };
  if (!laddered?.moves) return system;
  const [win, lose, last] = laddered.moves;
  const after = { hit: goOf(win), loss: goOf(lose), ...(isNumber(laddered.id) && { "seven-out": 0 }) };
  return { ...system, each: true, after, ...(last < steps.length && { loop: last }) };
}

/** Its steps; or steps that make the same bets at this table; or null, if only rules can say it. */
export function systemOf(strategy: Strategy, rules: TableRules): System | null {
  if (isBuilt(strategy)) return strategy.system;
  const plays = allPlays(strategy.rules, rules);
  // A bet that this table lacks would be dropped unseen.
  const named = strategy.rules.flatMap((rule) => ("on" in rule ? rule.on : []));
  if (!plays || named.some((name) => betsNamed(layoutOf(rules), [name]).length === 0)) return null;
  const system = guess(plays, rules.min);
  const playsAlike = (each: System): boolean =>
    same(
      allPlays(
        rulesFrom(each).map(([rule]) => rule),
        rules,
      ),
      plays,
    );
  return [system, { ...system, comeOut: false }].find(playsAlike) ?? null;
}
