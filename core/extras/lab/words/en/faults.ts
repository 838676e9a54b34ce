// What is wrong with a strategy, as the rest of a sentence that begins with the place.

import { counted, either } from "../../../../words/en/grammar.ts";
import { count } from "../../../../words/numbers.ts";
import type { StrategyFault, ValueType } from "../../strategy/faults.ts";

const TYPES: Readonly<Record<ValueType, string>> = {
  number: "a number without quotes",
  int: "a whole number",
  string: "text in quotes",
  boolean: "true or false",
  array: "a list in [ ]",
  object: "fields in { }",
};

export function faultText(fault: StrategyFault): string {
  switch (fault.is) {
    case "missing":
      return "this is missing.";
    case "empty":
      return "this must not be empty.";
    case "unexpected":
      return `give ${either([...fault.types.map((type) => TYPES[type]), ...fault.values.map((value) => `"${value}"`)])}.`;
    case "notPositive":
      return "give a number above 0.";
    case "tooLow":
      return `give at least ${count(fault.limit)}.`;
    case "tooHigh":
      return `give at most ${count(fault.limit)}.`;
    case "tooMany":
      return `the list may hold at most ${count(fault.limit)}.`;
    case "tooManyBets":
      return `the steps may hold at most ${count(fault.limit)} different bets.`;
    case "tooLong":
      return `give at most ${counted(fault.limit, "character")}.`;
    case "unknownField":
      return `"${fault.text}" has no meaning here.`;
    case "unknownBet":
      return `there is no bet "${fault.text}".`;
    case "notOdds":
      return `${fault.text} is not an odds bet, so its amount cannot be a multiple.`;
    case "noTerm":
      return "an amount needs chips, units, a stake, a win or a fall.";
    case "rulesOrSteps":
      return 'A strategy has a "name", and either "steps" or "rules".';
    case "firstStep":
      return "the first step must be a layout of bets.";
    case "noBets":
      return "no step makes a bet.";
  }
}
