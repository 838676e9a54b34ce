// Most presets of rules are plain enough to open on the felt.
import { layoutOf } from "../../../games/casino-craps/layout.ts";
import type { Stakes } from "../setup.ts";
import { type Go, type Group, isBuilt, LINES, type System } from "../steps/format.ts";
import { fixedTiming, isNumber, whenOf } from "../steps/group.ts";
import { fixedStake, isFixed, isLadder, isOdds, rungsOf } from "../strategy/amounts.ts";
import { betsNamed } from "../strategy/bets.ts";
import type { BetRule, LadderMove, Rule, Strategy } from "../strategy/format.ts";

/** The conditions that a group says by itself. */
const PLAIN_TESTS = ["come-out", "point-on", "new-shooter", "up"];

const isPlain = (rule: Rule): rule is BetRule =>
  rule.do === "bet" &&
  !rule.first &&
  rungsOf(rule.amount).every(isFixed) &&
  (rule.when ?? []).every(({ test }) => PLAIN_TESTS.includes(test));

const goOf = (move: LadderMove): Go => (move === "reset" ? "again" : move);

/** A preset's own steps; or steps that make the same bets at this table; or null, if only rules can say it. */
export function stepsOfPreset(preset: Strategy, table: Stakes["rules"]): System | null {
  if (isBuilt(preset)) return preset.system;
  const { rules } = preset;
  const layout = layoutOf(table);
  // A bet that this table lacks would be dropped unseen.
  if (!rules.every(isPlain) || rules.some(({ on }) => on.some((name) => !betsNamed(layout, [name])[0]))) return null;

  const flats = rules.flatMap(({ on, amount, when }) =>
    isOdds(amount) ? [] : betsNamed(layout, on).map(([id, bet]) => ({ id, bet, when, rungs: rungsOf(amount) })),
  );
  const ladder = rules.map(({ amount }) => amount).find(isLadder);
  const steps = (ladder?.ladder ?? [0]).map((_, step) =>
    Object.fromEntries(flats.map(({ id, bet, rungs }) => [id, fixedStake(rungs[step] ?? 0, bet, table.min)])),
  );
  const odds = rules.flatMap(({ on, amount }) =>
    isOdds(amount) ? LINES.filter((line) => on.includes(`${line}-odds`)).map((line) => [line, amount.odds]) : [],
  );
  const group: Group = { steps, ...(odds.length > 0 && { odds: Object.fromEntries(odds) }) };
  if (whenOf(group) === "always" && flats.some(({ id, when }) => when && !fixedTiming(id))) group.when = "point-on";
  if (!ladder) return { groups: [group] };
  const sevenOut = flats.some(({ id }) => isNumber(id)) && { "seven-out": 0 };
  const after = { hit: goOf(ladder.win), loss: goOf(ladder.lose), ...sevenOut };
  return { groups: [{ ...group, each: true, after, ...(ladder.top === "reset" && { loop: 1 }) }] };
}
