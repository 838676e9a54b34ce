import type { ComponentChild, JSX } from "preact";
import { MOST } from "../../../../core/extras/lab/limits.ts";
import { CALLS, COMPARISONS, type LadderMove, LONGEST } from "../../../../core/extras/lab/strategy/format.ts";
import type { Wording } from "../../../../core/extras/lab/words/narration/layout.ts";
import {
  type Clause,
  type Hole,
  type HoleValue,
  holeText,
  isHole,
  isInUnits,
  shownValue,
} from "../../../../core/extras/lab/words/narration/rules.ts";
import { FAMILIES } from "../../../../core/games/casino-craps/kinds.ts";
import { TOTALS } from "../../../../core/games/craps/line.ts";
import { OUTCOMES } from "../../../../core/table/log.ts";
import { labWords } from "../words.ts";
import { BetsButton } from "./bets.tsx";
import { Box, Choice, filled, NumberBox } from "./controls.tsx";

interface HoleProps<Value> {
  readonly wording: Wording;
  readonly clause: Clause;
  readonly label: string;
  readonly value: Value;
  readonly nameOf: (value: Value) => string;
  readonly onPick: (value: Value) => void;
}

type Control<Value> = (props: HoleProps<Value>) => ComponentChild;

const oneOf =
  <Value,>(values: readonly Value[]): Control<Value> =>
  (props) => <Choice {...props} values={values} />;

const move = oneOf<LadderMove>(["reset", 0, 1, 2, 3, -1, -2, -3]);

function totalsIn(typed: string): number[] | null {
  const totals = [...new Set(typed.normalize("NFKC").match(/\d+/g)?.map(Number))];
  return totals.length > 0 && totals.every((total) => total >= 2 && total <= 12) ? totals : null;
}

const counterIn = (typed: string): string | null => (typed.trim().length <= LONGEST.counter && typed.trim()) || null;

const CONTROLS: { readonly [Name in Hole]: Control<HoleValue<Name>> } = {
  bet: ({ value, onPick, ...props }) => (
    <BetsButton
      {...props}
      text={props.nameOf(value)}
      chosen={[value]}
      isOne
      onChoose={([bet = value]) => onPick(bet)}
    />
  ),
  on: ({ value, onPick, ...props }) => (
    <BetsButton {...props} text={props.nameOf(value)} chosen={value} onChoose={onPick} />
  ),
  family: oneOf(FAMILIES),
  is: oneOf(COMPARISONS),
  as: oneOf(OUTCOMES),
  working: oneOf(CALLS),
  number: oneOf<number>(TOTALS.filter((total) => total !== 7)),
  by: move,
  win: move,
  lose: move,
  top: oneOf<HoleValue<"top">>(["stay", "reset", 2, 3, 4]),
  // A group's own conditions are listed under it.
  of: () => "…",
  in: ({ label, value, onPick }) => (
    <Box label={label} text={value.join(", ")} read={totalsIn} wants={labWords().editor.wantsTotals} onValue={onPick} />
  ),
  counter: ({ label, value, onPick }) => (
    <Box
      label={label}
      text={value}
      read={counterIn}
      wants={labWords().editor.wantsName(LONGEST.counter)}
      onValue={onPick}
    />
  ),
  value: ({ wording: { rules }, clause, label, value, onPick }) => (
    <NumberBox
      label={isInUnits(clause) ? labWords().editor.chips : label}
      value={shownValue(clause, value, rules.min)}
      least={-MOST.units}
      most={MOST.units}
      onValue={(typed) => onPick(isInUnits(clause) ? typed / rules.min : typed)}
    />
  ),
};

interface Props<Fields> {
  readonly wording: Wording;
  readonly template: string;
  readonly clause: Fields;
  readonly onChange: (clause: Fields) => void;
}

/** Part of a sentence, with a control in each hole. */
export function ClauseForm<Fields extends Clause>({ wording, template, clause, onChange }: Props<Fields>): JSX.Element {
  function controlFor<Name extends Hole>(hole: Name): ComponentChild {
    const control: Control<HoleValue<Name>> = CONTROLS[hole];
    return control({
      wording,
      clause,
      label: labWords().editor.holes[hole],
      value: Reflect.get(clause, hole) as HoleValue<Name>,
      nameOf: (value) => holeText(wording, clause, hole, value),
      onPick: (value) => onChange({ ...clause, [hole]: value }),
    });
  }
  return <div class="clause">{filled(template, (hole) => isHole(hole) && controlFor(hole))}</div>;
}
