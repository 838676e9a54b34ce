// A rule as a sentence, with its amounts in chips.
import type { Bet, Family } from "../../../../games/casino-craps/kinds.ts";
import { layoutOf } from "../../../../games/casino-craps/layout.ts";
import type { BetId } from "../../../../table/table.ts";
import { fill } from "../../../../words/fill.ts";
import { count } from "../../../../words/numbers.ts";
import { fixedStake, isFixed, isLadder, isOdds, stakeOfUnits, unitOn } from "../../strategy/amounts.ts";
import { betsNamed, EVERY_BET, GROUPS } from "../../strategy/bets.ts";
import type { BetRule, Condition, Press, Rule, Sum, Terms } from "../../strategy/format.ts";
import { alike, betsText, layoutText, placedNumber, type Wording } from "./layout.ts";

/** What a template is filled from. A bet's amount has a sentence of its own. */
type Clause = Condition | Exclude<Rule, BetRule>;

const plain = (number: number): string => `${Number(number.toFixed(3))}`.replace("-", "−");

const familyText = ({ words }: Wording, family: Family): string =>
  words.rules.families[family] ?? words.rules.bet(family);

/** A bet, or a group that stands for its bet on every number. */
function nameText(wording: Wording, name: string): string {
  const group = GROUPS.find((each) => each === name);
  return group ? wording.words.rules.every(familyText(wording, group)) : wording.words.rules.bet(name);
}

const IN_UNITS: readonly Condition["test"][] = ["rack", "net", "fall", "shooter-net", "amount"];

/** A clause's `value` as it is shown: in chips, where the format has it in units. */
function shownValue(clause: Clause, value: number, min: number): number {
  if ("bet" in clause) return stakeOfUnits(EVERY_BET.get(clause.bet), value, min);
  const isInUnits = "test" in clause && IN_UNITS.includes(clause.test) && !("inChips" in clause && clause.inChips);
  return isInUnits ? value * min : value;
}

/** A condition is about any of its bets, and an action about all of them. Placed numbers go by their numbers alone. */
function listText(wording: Wording, names: readonly string[], isAny: boolean): string {
  const { rules: t, system } = wording.words;
  const numbers = names.flatMap((name) => placedNumber(name) ?? []);
  if (numbers.length === names.length && names.length > 1) return (isAny ? system.anyNumber : system.numbers)(numbers);
  return (isAny ? t.either : t.listed)(names.map((name) => nameText(wording, name)));
}

/** Fills each hole of a template from the clause's field of that name. */
function clauseText(wording: Wording, template: string, clause: Clause): string {
  const t = wording.words.rules;
  return fill(template, {
    ...("bet" in clause && { bet: nameText(wording, clause.bet) }),
    ...("on" in clause && { on: listText(wording, clause.on, "test" in clause) }),
    ...("family" in clause && { family: familyText(wording, clause.family) }),
    ...("in" in clause && { in: t.either(clause.in.map(plain)) }),
    ...("of" in clause && { of: t.group(clause.of.map((each) => conditionText(wording, each))) }),
    ...("is" in clause && { is: t.is[clause.is] }),
    ...("as" in clause && { as: t.as[clause.as] }),
    ...("working" in clause && { working: t.working[clause.working] }),
    ...("counter" in clause && { counter: t.quoted(clause.counter) }),
    ...("number" in clause && { number: clause.number }),
    ...("value" in clause && { value: plain(shownValue(clause, clause.value, wording.rules.min)) }),
    ...("by" in clause && { by: t.move(clause.by) }),
  });
}

const conditionText = (wording: Wording, condition: Condition): string =>
  clauseText(wording, wording.words.rules.tests[condition.test][condition.not ? 1 : 0], condition);

function termsText({ words, rules }: Wording, terms: Terms, bet: Bet): string {
  const { units = 0, chips = 0 } = terms;
  const fixed = units * unitOn(bet, rules.min) + chips;
  const factors = (["stake", "win", "fall"] as const).flatMap((term): [string, boolean][] => {
    const factor = terms[term] ?? 0;
    return factor ? [[words.rules.times(plain(Math.abs(factor)), words.rules.terms[term]), factor < 0]] : [];
  });
  return words.rules.sum(fixed || factors.length === 0 ? [...factors, [plain(Math.abs(fixed)), fixed < 0]] : factors);
}

function rungText(wording: Wording, amount: number | Sum | Press, bet: Bet): string {
  const t = wording.words.rules;
  if (typeof amount === "string") return t.presses[amount];
  if (typeof amount === "number" || isFixed(amount)) return count(fixedStake(amount, bet, wording.rules.min));
  const { most, round = "up", only } = amount;
  const provisos = [most && t.most(termsText(wording, most, bet)), round !== "up" && t.round[round], only && t.onlyWon];
  return t.provided(
    termsText(wording, amount, bet),
    provisos.filter((each) => typeof each === "string"),
  );
}

/** The bets of a list. Those that this table lacks are said too, so that the rule is told whole. */
function betsListed({ rules }: Wording, names: readonly string[]): Map<BetId, Bet> {
  const layout = layoutOf(rules);
  return new Map(names.flatMap((name) => betsNamed(betsNamed(layout, [name]).length > 0 ? layout : EVERY_BET, [name])));
}

function stakesText(wording: Wording, { on, amount, first }: BetRule): string {
  const { rules: t, system } = wording.words;
  if (isOdds(amount))
    return t.back(t.listed(on.map((name) => t.bet(name.replace("-odds", "")))), t.multiple(amount.odds));
  const bets = betsListed(wording, on);
  const rungs = isLadder(amount) ? amount.ladder : [amount];
  const texts = new Map([...bets].map(([id, bet]) => [id, rungs.map((rung) => rungText(wording, rung, bet))]));
  const textOf = (id: BetId): string => t.rungs(texts.get(id) ?? []);
  // Where only the first few go up their order matters, so bets of one amount are not gathered.
  const groups = (first ? [...bets.keys()].map((id) => [id]) : [[...bets.keys()]]).flatMap((ids) => alike(ids, textOf));
  if (isLadder(amount) || !isFixed(amount))
    return t.stakes(groups.map(([text, ids]) => [text, betsText(wording, ids)]));
  if (first)
    return system.bet(system.together(groups.map(([text, ids]) => system.on(text, betsText(wording, ids), 1))));
  const layout = [...bets].map(([id, bet]) => [id, fixedStake(amount, bet, wording.rules.min)]);
  return system.bet(layoutText(wording, Object.fromEntries(layout)));
}

function betText(wording: Wording, rule: BetRule): string {
  const t = wording.words.rules;
  const picking = [rule.first && t.first(rule.first), rule.uncovered && t.uncovered];
  return [stakesText(wording, rule), ...picking.filter(Boolean)].join("");
}

export function ruleText(wording: Wording, rule: Rule): string {
  const t = wording.words.rules;
  const when = (rule.when ?? []).map((condition) => conditionText(wording, condition));
  if (rule.do !== "bet") return t.rule(when, clauseText(wording, t.actions[rule.do], rule));
  const { amount, follows } = rule;
  return t.sentences([
    t.rule(when, betText(wording, rule)),
    ...(isLadder(amount) ? [t.ladder(t.move(amount.win), t.move(amount.lose), t.top(amount.top ?? "stay"))] : []),
    ...(follows ? [t.follows(t.either(follows.map((name) => nameText(wording, name))))] : []),
  ]);
}
