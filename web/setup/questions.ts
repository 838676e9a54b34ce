import { CASINO_CHOICES } from "../../core/games/casino-craps/state.ts";
import {
  BOWL_CHOICES,
  HOUSE_RULES,
  MULTIPLE_RULES,
  multipleIn,
  STAKES,
  TIES,
  USUAL_ANTE,
  usualMatch,
} from "../../core/games/chinchirorin/rules.ts";
import { SETS, type SetName } from "../../core/games/chinchirorin/sets.ts";
import { CHIPS, CLOCK, LARGEST_BET } from "../../core/table/limits.ts";
import type { AskedSettings } from "../../core/table/settings.ts";
import { DICE_KINDS, type GameId, type RuleValue } from "../../core/table/table.ts";
import { count, readCount } from "../../core/words/numbers.ts";
import { words } from "../words/index.ts";
import { CRAPS_LENGTHS, proposedMaximum, setIn, TIME_TO_BET } from "./usual.ts";

/** The answers so far, by setting or rule: a value that was picked, or a number as it was typed. */
export type Answers = Readonly<Record<string, RuleValue>>;

export interface SetupQuestion {
  readonly key: string;
  readonly label: string;
  /** The answer that counts until another is given. */
  readonly usual: RuleValue;
  /** A question with no options takes a typed number, or nothing for no limit. */
  readonly options?: readonly (readonly [RuleValue, string])[];
  /** The largest number that may be typed. */
  readonly most?: number;
  readonly note?: string;
  /** Few people change this setting, so it is under More. */
  readonly isRare?: boolean;
  /** The answers that no longer hold once this one changes. */
  readonly resets?: readonly string[];
  /** The usual answer is left out of the table's rules. */
  readonly isOptional?: boolean;
}

const named = <Value extends RuleValue>(
  values: readonly Value[],
  nameOf: (value: Value) => string,
): [Value, string][] => values.map((value) => [value, nameOf(value)]);

const typedNumber = (answer: RuleValue | undefined): number | null => readCount(`${answer ?? ""}`);

function amount(key: "chips" | "min" | "max" | "ante", usual: number | "" = ""): SetupQuestion {
  const most = key === "chips" ? CHIPS.most : LARGEST_BET;
  return { key, label: words().sheets.setup[key], usual: `${usual}`, most };
}

const chips = (): SetupQuestion => amount("chips", CHIPS.usual);

function houseRuleQuestions(set: SetName, answers: Answers): SetupQuestion[] {
  const t = words().sheets.setup;
  const multiples = MULTIPLE_RULES.map((key) => {
    const { multiple, loses } = multipleIn(SETS[set], key);
    const offered = new Set([1, 2, 3, 5, 10, Number(answers[key] ?? multiple)]);
    return {
      key,
      label: t.multiple(t.multiples[key], loses),
      usual: multiple,
      options: named([...offered], (each) => `×${each}`),
    };
  });
  const ties = { key: "ties", label: t.ties, usual: TIES[0], options: named(TIES, (each) => t.tiesGo[each]) };
  return [...multiples, ties].map((question) => ({ ...question, isRare: true, isOptional: true }));
}

/** House rules are folded away, and may have been remembered from another day, so any that are in force are named. */
function ruleSetNote(set: SetName, houseRules: readonly SetupQuestion[], answers: Answers): string {
  const inForce = houseRules.flatMap(({ key, label, usual, options = [] }) =>
    options.filter(([value]) => value === answers[key] && value !== usual).map(([, name]) => `${label} ${name}`),
  );
  return inForce.length > 0 ? words().sheets.setup.ownRules(inForce) : words().sheets.bowl.sets[set];
}

function bowlQuestions(answers: Answers): SetupQuestion[] {
  const t = words().sheets.setup;
  const set = setIn(answers);
  const { pot } = SETS[set];
  const houseRules = pot ? [] : houseRuleQuestions(set, answers);
  const isRising = answers.stakes !== "level";
  const startingChips = typedNumber(answers.chips) ?? CHIPS.usual;
  const usual = usualMatch(set, startingChips);

  const least = pot ? amount("ante", isRising ? usual.min : USUAL_ANTE) : amount("min", isRising ? usual.min : "");
  const min = typedNumber(answers[least.key] ?? least.usual) ?? 1;
  const most = amount("max", answers.bank === "house" && !isRising ? "" : proposedMaximum(startingChips, min));
  const max = pot ? min : (typedNumber(answers.max ?? most.usual) ?? LARGEST_BET);
  const bank = {
    key: "bank",
    label: t.bank,
    usual: "rotating",
    options: named(BOWL_CHOICES.bank, (id) => t.banks[id]),
  };
  const isFitted = isRising && !pot && (answers.bank ?? bank.usual) === "rotating";
  const rare = pot ? [least] : [bank, least, most, ...houseRules];
  return [
    {
      key: "set",
      label: t.set,
      usual: set,
      options: named(BOWL_CHOICES.set, (each) => t.sets[each]),
      note: ruleSetNote(set, houseRules, answers),
      resets: HOUSE_RULES,
    },
    {
      key: "stakes",
      label: t.stakes,
      usual: "rising",
      options: named(STAKES.toReversed(), (each) => t.stakeKinds[each]),
      note: t.stakesNote(words().bowl.range(min, max), isRising),
      resets: ["min", "max", "ante", ...(answers.length === 0 ? ["length"] : [])],
    },
    chips(),
    lengthQuestion(usual.length, answers, isFitted ? t.fittedLength(usual.length) : "", !isRising),
    ...rare.map((question) => ({ ...question, isRare: true })),
  ];
}

function casinoQuestions(): SetupQuestion[] {
  const options = words().sheets.setup.casino;
  const rules = (["odds", "field", "bar", "commission", "bonus", "crapless"] as const).map((key) => ({
    key,
    label: options[key].label,
    usual: CASINO_CHOICES[key][0],
    options: named<RuleValue>(CASINO_CHOICES[key], (value) => options[key].value(`${value}`)),
    isRare: key !== "odds",
  }));
  return [chips(), amount("min"), { ...amount("max"), isRare: true }, ...rules];
}

function lengthQuestion(usual: number, answers: Answers, note?: string, mayBeEndless = true): SetupQuestion {
  const t = words().sheets.setup;
  const lengths = [...new Set([Math.floor(usual / 2), usual, usual * 2, Number(answers.length ?? 0), 0])];
  const offered = lengths.filter((each) => each > 0 || mayBeEndless);
  const options = named(offered, (each) => (each ? count(each) : t.none));
  return { key: "length", label: t.length, usual, options, note: note ?? t.lengthNote(usual) };
}

function tableQuestions(answers: Answers): SetupQuestion[] {
  const t = words().sheets.setup;
  const dice = { key: "dice", label: t.dice, usual: "fair", options: named(DICE_KINDS, (kind) => t.diceKinds[kind]) };
  if (answers.dice === "entered") return [dice];
  const clocks = new Set([15, CLOCK.usual, 60, 120, Number(answers.clock ?? 0), 0]);
  const options = named([...clocks], (each) => (each ? words().secondsLeft(each) : t.none));
  return [dice, { key: "clock", label: t.clock, usual: CLOCK.usual, options, isRare: true }];
}

const OWN_QUESTIONS: Readonly<Record<GameId, (answers: Answers) => SetupQuestion[]>> = {
  chinchirorin: bowlQuestions,
  craps: (answers) => [lengthQuestion(CRAPS_LENGTHS.craps, answers)],
  "casino-craps": (answers) => [...casinoQuestions(), lengthQuestion(CRAPS_LENGTHS["casino-craps"], answers)],
};

export const questionsFor = (game: GameId, answers: Answers): SetupQuestion[] => [
  ...OWN_QUESTIONS[game](answers),
  ...tableQuestions(answers),
];

export function withAnswer(answers: Answers, { key, resets = [] }: SetupQuestion, answer: RuleValue): Answers {
  const standing = Object.entries(answers).filter(([each]) => answer === answers[key] || !resets.includes(each));
  return { ...Object.fromEntries(standing), [key]: answer };
}

/** The answers that would open a table like this one. */
export function answersOf({ rules = {}, dice, chips, clock, length }: AskedSettings): Answers {
  // A pot is asked nothing about a bank, so its filled-in defaults are nobody's choice.
  const chosen = rules.set === "street" ? { set: rules.set, ante: rules.ante } : { min: "", max: "", ...rules };
  const given = {
    ...chosen,
    stakes: rules.stakes ?? "level",
    dice,
    chips,
    length: length ?? 0,
    ...(dice !== "entered" && { clock }),
  };
  return Object.fromEntries(
    Object.entries(given).flatMap(([key, value]) => (value === undefined ? [] : [[key, value]])),
  );
}

/** The answers that hold for any game. */
export const sharedIn = (answers: Answers): Answers =>
  Object.fromEntries(Object.entries(answers).filter(([key]) => ["dice", "clock", "chips"].includes(key)));

/** The settings to ask for, or what is wrong with an answer, in the form's own words. */
export function settingsIn(game: GameId, answers: Answers): AskedSettings | string {
  const t = words().sheets.setup;
  const values: Record<string, RuleValue> = {};
  for (const question of questionsFor(game, answers)) {
    const answer = answers[question.key] ?? question.usual;
    if (`${answer}`.trim() === "" || (question.isOptional && answer === question.usual)) continue;
    const value = question.options ? answer : typedNumber(answer);
    if (value === null) return t.wholeNumber(question.label);
    if (question.most && (value === 0 || Number(value) > question.most))
      return t.outOfRange(question.label, question.most);
    values[question.key] = value;
  }
  const { dice, chips = CHIPS.usual, clock = CLOCK.usual, length, ...rules } = values;
  return {
    game,
    rules: game === "casino-craps" ? { ...rules, timeToBet: answers.timeToBet ?? TIME_TO_BET } : rules,
    dice: dice === "entered" ? dice : "fair",
    chips: Number(chips),
    clock: Number(clock),
    length: Number(length) || null,
  };
}
