// One step's chips, on the casino's own felt.
import { signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { MOST } from "../../../../core/extras/lab/limits.ts";
import {
  spreadOf,
  withChip,
  without,
  withSpread,
  withStake,
  withStep,
} from "../../../../core/extras/lab/steps/edit.ts";
import { LINES, type LineBet, PLACEABLE } from "../../../../core/extras/lab/steps/format.ts";
import {
  betsIn,
  isCome,
  layoutOfStep,
  oddsIn,
  totalOfBets,
  USUAL_COME_BETS,
} from "../../../../core/extras/lab/steps/group.ts";
import { spreadsAt } from "../../../../core/extras/lab/words/narration/layout.ts";
import type { Amounts } from "../../../../core/games/casino-craps/amounts.ts";
import { count } from "../../../../core/words/numbers.ts";
import { Felt, type FeltProps } from "../../../games/casino-craps/felt/felt.tsx";
import { Button } from "../../../ui/controls/button.tsx";
import { Select } from "../../../ui/controls/field.tsx";
import { CHIPS } from "../../../ui/pieces/chip.tsx";
import { openSheet } from "../../../ui/sheet.tsx";
import { EditTray, MoreSheet, type TrayProps } from "../tray.tsx";
import { labWords } from "../words.ts";
import type { BuildingProps } from "./building.ts";
import { NumberField, optionsOf } from "./controls.tsx";

const CHIPS_IN_TRAY = 4;

/** The chips on each number of the spreads that are called most: 22, 44, 66 inside and so on. */
const SPREAD_CHIPS = [5, 10, 15, 20, 25, 30, 50, 75, 100];

const MULTIPLES = [0, 1, 2, 3, 5, 10, "full"] as const;

/** The selected chip. It is kept here so that it stays selected when the step changes. */
const picked = signal<number | "down" | null>(null);

type Props = BuildingProps & { readonly index: number };

/** One step of the open group, as the felt and the tray show and change it. */
function editing({ building, index }: Props) {
  const [{ rules }, group] = [building.setup.value, building.group.value];
  const layout = layoutOfStep(group, index);
  const set = (next: Amounts): void => building.setGroup(withStep(group, index, next));
  const elsewhere = building.system.value.groups.filter((other) => other !== group).flatMap(betsIn);
  const offers = (id: string): boolean => PLACEABLE.includes(id) && !elsewhere.includes(id);

  const usual = CHIPS.findLastIndex((chip) => chip <= rules.min);
  const chips = CHIPS.slice(Math.max(0, usual - 2)).slice(0, CHIPS_IN_TRAY);
  const inHand = [...chips, "down" as const].find((tool) => tool === picked.value) ?? CHIPS[usual] ?? 1;
  const tray: TrayProps = {
    chips,
    inHand,
    onPick: (tool) => (picked.value = tool),
    onUndo: building.mayUndo.value ? () => building.undo() : undefined,
    onClear: () => set({}),
  };
  const felt: FeltProps = {
    rules,
    bets: layout,
    offers,
    onTap: (id, held) => set(inHand === "down" ? without(layout, held) : withChip(layout, id, inHand, rules.min)),
  };
  return { rules, layout, set, offers, tray, felt };
}

export function LayoutForm(props: Props): JSX.Element {
  const { builder: t, rules: ruleWords, system: said } = labWords();
  const { rules, layout, set, offers, tray, felt } = editing(props);
  const unfolded = useSignal<"inside" | "across" | "amounts" | null>(null);
  const open = unfolded.value;
  const opener = (name: NonNullable<typeof open>, label: string): JSX.Element => (
    <Button
      expanded={open === name}
      class={open === name ? "lit" : ""}
      onPress={() => (unfolded.value = open === name ? null : name)}
    >
      {label}
    </Button>
  );
  const isFree = (name: "inside" | "across"): boolean => Object.keys(spreadOf(spreadsAt(rules)[name], 1)).every(offers);
  function spreads(name: "inside" | "across"): JSX.Element[] {
    const chips = [...new Set([...SPREAD_CHIPS, rules.min])].sort((a, b) => a - b);
    function put(spread: Amounts): void {
      unfolded.value = null;
      set(withSpread(layout, spread));
    }
    const byTotal = new Map(
      chips.map((chip) => spreadOf(spreadsAt(rules)[name], chip)).map((each) => [totalOfBets(each), each]),
    );
    return [...byTotal].map(([total, spread]) => (
      <Button key={total} label={said.spread[name](total)} onPress={() => put(spread)}>
        {count(total)}
      </Button>
    ));
  }
  return (
    <div class="stack">
      <Felt {...felt} wide={false} />
      <EditTray {...tray} />
      <div class="buttons build-tools">
        {isFree("inside") && opener("inside", t.inside)}
        {isFree("across") && opener("across", t.across)}
        <Button onPress={() => openSheet(<MoreSheet current={() => editing(props)} />)}>{t.moreBets}</Button>
        {totalOfBets(layout) > 0 && opener("amounts", t.typeAmounts)}
      </div>
      {(open === "inside" || open === "across") && <div class="buttons build-spreads">{spreads(open)}</div>}
      {open === "amounts" && (
        <div class="lab-boxes">
          {PLACEABLE.filter((id) => layout[id]).map((id) => (
            <NumberField
              key={id}
              label={ruleWords.bet(id)}
              value={layout[id] ?? 0}
              least={0}
              most={MOST.units}
              onValue={(chips) => set(withStake(layout, id, chips))}
            />
          ))}
        </div>
      )}
      <Odds {...props} />
    </div>
  );
}

/** Odds go by the point, so they are chosen as a multiple and not put down as chips. */
function Odds({ building, index }: Props): JSX.Element {
  const { builder: t, rules } = labWords();
  const group = building.group.value;
  const lines = LINES.filter((line) => layoutOfStep(group, index)[line]);
  const odds: Partial<Record<LineBet, number | "full">> = Object.fromEntries(oddsIn(group));
  const { comeBets = USUAL_COME_BETS } = group;
  return (
    <>
      {lines.map((line) => (
        <Select
          key={line}
          label={t.oddsBehind(rules.bet(line))}
          options={optionsOf(MULTIPLES, odds[line] ?? 0, (each) => (each ? rules.multiple(each) : t.noOdds))}
          value={odds[line] ?? 0}
          onPick={(each) => building.setInGroup("odds", each ? { ...odds, [line]: each } : without(odds, line))}
        />
      ))}
      {lines.some(isCome) && (
        <Select
          label={t.comeBets}
          options={optionsOf([1, 2, 3, 4, 5, 6], comeBets, count)}
          value={comeBets}
          onPick={(most) => building.setInGroup("comeBets", most)}
        />
      )}
    </>
  );
}
