import { either } from "../../../../words/en/grammar.ts";

export const problems = {
  sentences: {
    number: "{field} takes a whole number from {least} to {most}.",
    choice: "{field} takes one of {values}.",
    pace: "Give the pace as throws an hour, up to {most}, or as one of {values}.",
    hours: "Give the hours as a number such as 2 or 1.5, up to {most}.",

    tooLarge: "It is too large: the limit is {kilobytes} kB.",
    notJson: "It is not valid JSON: {text}.",
    cutShort: "The link was cut short or changed on its way. Ask for the whole link, or for the strategy as a file.",
    noStrategy: "It is neither a link to the lab nor the text of a strategy.",
    unknownPreset: 'There is no preset "{text}".',
    tooManyStrategies: "An experiment takes at most {most} strategies.",
    oddsOfOne: "To compare odds, name one strategy that has a line or come bet.",

    // These follow a place in a strategy's file.
    missing: "this is missing.",
    empty: "this must not be empty.",
    unexpected: "give {forms}.",
    notPositive: "give a number above 0.",
    tooLow: "give at least {least}.",
    tooHigh: "give at most {most}.",
    tooMany: "the list may hold at most {most}.",
    tooLong: "give at most {most} characters.",
    unknownField: '"{text}" has no meaning here.',
    unknownBet: 'there is no bet "{text}".',
    notOdds: "{text} is not an odds bet, so its amount cannot be a multiple.",
    noTerm: "an amount needs chips, units, a stake, a win or a fall.",
    rulesOrSteps: 'A strategy has a "name", and one of "steps", "groups" and "rules".',
    firstStep: "the first step must be a layout of bets.",
    noBets: "no step makes a bet.",
    sharedBet: "{text} is in an earlier group, and a bet can follow the steps of only one.",
    notFixed: "a ladder with presses must start with an amount, and its amounts must be fixed.",
    cannotRise: '"rise" needs two or more fixed amounts, and no presses.',
    tooManyBets: "the steps may hold at most {most} different bets.",

    noRolls: "It holds no rolls. Write totals such as 7, or faces such as 3+4, in plain text.",
    tooManyRolls: "It has more than {most} throws, which is the limit.",
    needsFaces: "It bets on hardways or hops, which need faces such as 3+4, but line {line} has the total {text}.",
    notRoll: 'On line {line}, "{text}" is not a roll. Write a total from 2 to 12, or faces such as 3+4.',
    notPair: 'Each throw should have two faces from 1 to 6, but line {line} has "{text}".',
    isDate: 'On line {line}, "{text}" is a date. A spreadsheet turns 3-4 into one, so write 3+4.',
    wrongTotal: "On line {line}, the faces do not make the total: {text}.",
    noColumns: "Line {line} does not say which column holds the rolls. Head it Total, or head two Die 1 and Die 2.",
    isTally: "Line {line} begins a tally of how often each total came. A replay needs the rolls in their order.",
    openQuote: "On line {line}, a quotation mark is not closed.",
  },
  types: {
    number: "a number without quotes",
    int: "a whole number",
    string: "text in quotes",
    boolean: "true or false",
    array: "a list in [ ]",
    object: "fields in { }",
  },
  /** Lists the forms that a value may take: types, and exact words. */
  either: (types: readonly string[], words: readonly string[]) =>
    either([...types, ...words.map((word) => `"${word}"`)]),
  at: (path: string, sentence: string) => `${path}: ${sentence}`,
};

export type ProblemWords = typeof problems;
