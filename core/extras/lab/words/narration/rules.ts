// A rule as a sentence, with its amounts in chips.
import type { Bet, Family } from "../../../../games/casino-craps/kinds.ts";
import { layoutOf } from "../../../../games/casino-craps/layout.ts";
import type { BetId } from "../../../../table/table.ts";
import { fill } from "../../../../words/fill.ts";
import { count } from "../../../../words/numbers.ts";
import { fixedStake, isFixed, isLadder, isOdds, stakeOfUnits, unitOn } from "../../strategy/amounts.ts";
import { betsNamed, EVERY_BET, GROUPS } from "../../strategy/bets.ts";
import type { BetRule, Condition, Ladder, LadderMove, Press, Rule, Sum, Terms } from "../../strategy/format.ts";
import { alike, betsText, layoutText, placedNumber, type Wording } from "./layout.ts";

type KeysOf<Union> = Union extends unknown ? keyof Union : never;
type ValuesOf<Union, Key> = Union extends unknown ? (Key extends keyof Union ? NonNullable<Union[Key]> : never) : never;

/** What a template is filled from. A bet's amount has a sentence and a form of its own. */
type Clause = Condition | Exclude<Rule, BetRule> | Pick<BetRule, "on"> | Omit<Ladder, "ladder">;

/** Every field that a clause can have. A new field in the format must be given its words here. */
type Hole = Exclude<KeysOf<Clause>, "test" | "not" | "do" | "when" | "inChips">;

type HoleValue<Name extends Hole> = ValuesOf<Clause, Name>;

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
  return isInUnits ? Number((value * min).toFixed(3)) : value;
}

type Say<Name extends Hole> = (value: HoleValue<Name>, wording: Wording, clause: Clause) => string;

const moveText = (move: LadderMove, { words }: Wording): string => words.rules.move(move);

const SAY: { readonly [Name in Hole]: Say<Name> } = {
  bet: (bet, wording) => nameText(wording, bet),
  on(names, wording, clause) {
    // Placed numbers are called by their numbers alone.
    const numbers = names.flatMap((name) => placedNumber(name) ?? []);
    if (numbers.length === names.length && names.length > 1)
      return "test" in clause ? wording.words.system.anyNumber(numbers) : betsText(wording, names);
    const { listed, either } = wording.words.rules;
    return ("test" in clause ? either : listed)(names.map((name) => nameText(wording, name)));
  },
  family: (family, wording) => familyText(wording, family),
  in: (totals, { words }) => words.rules.either(totals.map(plain)),
  of: (conditions, wording) => wording.words.rules.group(conditions.map((each) => conditionText(wording, each))),
  is: (is, { words }) => words.rules.is[is],
  as: (outcome, { words }) => words.rules.as[outcome],
  working: (call, { words }) => words.rules.working[call],
  counter: (name, { words }) => words.rules.quoted(name),
  number: plain,
  value: (value, { rules }, clause) => plain(shownValue(clause, value, rules.min)),
  by: moveText,
  win: moveText,
  lose: moveText,
  top: (top, { words }) => words.rules.top(top),
};

const holeText = <Name extends Hole>(wording: Wording, clause: Clause, hole: Name, value: HoleValue<Name>): string =>
  SAY[hole](value, wording, clause);

const isHole = (name: string): name is Hole => Object.hasOwn(SAY, name);

function clauseText(wording: Wording, template: string, clause: Clause): string {
  const said = Object.entries(clause).flatMap(([name, value]) =>
    isHole(name) ? [[name, holeText(wording, clause, name, value)]] : [],
  );
  return fill(template, Object.fromEntries(said));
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
    ...(isLadder(amount) ? [clauseText(wording, t.ladder, { top: "stay", ...amount })] : []),
    ...(follows ? [t.follows(t.either(follows.map((name) => nameText(wording, name))))] : []),
  ]);
}
