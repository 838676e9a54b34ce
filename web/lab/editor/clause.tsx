import type { ComponentChild, JSX } from "preact";
import { FAMILIES } from "../../../core/games/casino-craps/kinds.ts";
import { TOTALS } from "../../../core/games/craps/line.ts";
import { readDecimal } from "../../../core/lab/setup.ts";
import { EVERY_BET } from "../../../core/lab/strategy/bets.ts";
import { CALLS, COMPARISONS } from "../../../core/lab/strategy/format.ts";
import { OUTCOMES } from "../../../core/table/log.ts";
import { betName, clauseText, fieldText } from "../strategies/sentences.ts";
import { labWords } from "../words.ts";
import { Box, Choice } from "./controls.tsx";

const MOVES = ["reset", 0, 1, 2, 3, -1, -2, -3];

export const inNameOrder = (bets: readonly string[]): string[] =>
  bets.toSorted((a, b) => betName(a).localeCompare(betName(b), undefined, { numeric: true }));

const CHOICES = {
  bet: () => inNameOrder([...EVERY_BET.keys()]),
  family: () => FAMILIES,
  is: () => COMPARISONS,
  as: () => OUTCOMES,
  working: () => CALLS,
  number: () => TOTALS.filter((total) => total !== 7),
  odds: () => ["full", 1, 2, 3, 4, 5, 10],
  win: () => MOVES,
  lose: () => MOVES,
  top: () => ["stay", "reset"],
};

/** What is not a number stays in the draft as NaN, which the format refuses. */
const numberIn = (text: string): number => readDecimal(text) ?? Number.NaN;
const numbersIn = (text: string): number[] =>
  text
    .normalize("NFKC")
    .split(/[\s,;、]+/)
    .filter(Boolean)
    .map(numberIn);

const READERS = {
  value: numberIn,
  units: numberIn,
  in: numbersIn,
  ladder: numbersIn,
  counter: (text: string) => text.trim(),
};

const isIn = <Table extends object>(table: Table, key: PropertyKey): key is keyof Table => key in table;

interface Props<Fields> {
  readonly template: string;
  readonly fields: Fields;
  readonly onChange: (fields: Fields) => void;
  /** What stands in the holes that hold clauses or lists of their own. */
  readonly nested?: Readonly<Record<string, ComponentChild>>;
}

/** Part of a sentence, with a control in each hole. */
export function Clause<Fields extends object>({ template, fields, onChange, nested }: Props<Fields>): JSX.Element {
  function controlFor(hole: string): ComponentChild {
    const { holes } = labWords().editor;
    const value = isIn(fields, hole) ? fields[hole] : undefined;
    const set = (next: unknown): void => onChange({ ...fields, [hole]: next });
    if (isIn(CHOICES, hole)) {
      const nameOf = (each: unknown): string => fieldText(hole, each);
      return (
        <Choice<unknown>
          key={hole}
          label={holes[hole]}
          values={CHOICES[hole]()}
          value={value}
          nameOf={nameOf}
          onPick={set}
        />
      );
    }
    if (isIn(READERS, hole)) {
      const text = [value]
        .flat()
        .map((each) => (Number.isNaN(each) ? "?" : each))
        .join(", ");
      return <Box key={hole} label={holes[hole]} text={text} onText={(typed) => set(READERS[hole](typed))} />;
    }
    return nested?.[hole] ?? clauseText(`{${hole}}`, fields);
  }
  // Splitting on a group leaves the holes' names at the odd places.
  return <>{template.split(/\{(\w+)\}/).map((part, place) => (place % 2 ? controlFor(part) : part))}</>;
}
