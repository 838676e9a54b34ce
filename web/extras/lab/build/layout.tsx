// One step's chips, on the casino's own felt.
import { signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { MOST } from "../../../../core/extras/lab/limits.ts";
import { withChip, without, withSpread, withStake, withStep } from "../../../../core/extras/lab/steps/edit.ts";
import { LINES, PLACEABLE, type System } from "../../../../core/extras/lab/steps/format.ts";
import { isCome, layoutAt, spreadOf, totalOfBets, USUAL_COME_BETS } from "../../../../core/extras/lab/steps/system.ts";
import { spreadsAt } from "../../../../core/extras/lab/words/narration/layout.ts";
import type { Amounts } from "../../../../core/games/casino-craps/amounts.ts";
import { count } from "../../../../core/words/numbers.ts";
import { ChipTray } from "../../../games/casino-craps/controls/chip-tray.tsx";
import { Felt, type FeltProps, MoreBets } from "../../../games/casino-craps/felt/felt.tsx";
import { Button } from "../../../ui/controls/button.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { closeSheet, openSheet } from "../../../ui/open-sheet.ts";
import { CHIPS } from "../../../ui/pieces/chip.tsx";
import { Sheet } from "../../../ui/sheet.tsx";
import { words } from "../../../words/index.ts";
import { MULTIPLES } from "../editor/amount.tsx";
import { Choice, NumberBox } from "../editor/controls.tsx";
import { labWords } from "../words.ts";
import type { Building } from "./building.ts";

const CHIPS_IN_TRAY = 4;

/** The chips on each number of the spreads that are called most: 22, 44, 66 inside and so on. */
const SPREAD_CHIPS = [5, 10, 15, 20, 25, 30, 50, 75, 100];

/** It stays in hand from one step to the next. */
const picked = signal<number | "down" | null>(null);

interface Props {
  readonly building: Building;
  readonly index: number;
}

/** One step of the system that is being built. */
function editing({ building, index }: Props) {
  const { rules } = building.wording.value;
  const system = building.system.value;
  const layout = system ? layoutAt(system, index) : {};
  const set = (next: Amounts): void => system && building.setSystem(withStep(system, index, next));

  const usual = CHIPS.findLastIndex((chip) => chip <= rules.min);
  const tools = [...CHIPS.slice(Math.max(0, usual - 2)).slice(0, CHIPS_IN_TRAY), "down" as const];
  const inHand = tools.find((tool) => tool === picked.value) ?? CHIPS[usual] ?? 1;
  const tray = { tools, inHand, onPick: (tool: number | "down") => (picked.value = tool) };
  const felt: FeltProps = {
    rules,
    bets: layout,
    offers: (id) => PLACEABLE.includes(id),
    onTap: (id, held) => set(inHand === "down" ? without(layout, held) : withChip(layout, id, inHand, rules.min)),
  };
  return { rules, system, layout, set, tray, felt };
}

export function LayoutForm(props: Props): JSX.Element {
  const { building } = props;
  const { builder: t, rules: ruleWords } = labWords();
  const { rules, system, layout, set, tray, felt } = editing(props);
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
  function spreads(name: "inside" | "across"): JSX.Element[] {
    const chips = [...new Set([...SPREAD_CHIPS, rules.min])].sort((a, b) => a - b);
    const byTotal = new Map(
      chips.map((chip) => spreadOf(spreadsAt(rules)[name], chip)).map((each) => [totalOfBets(each), each]),
    );
    return [...byTotal].map(([total, spread]) => (
      <Button
        key={total}
        label={labWords().system.spread[name](total)}
        onPress={() => {
          unfolded.value = null;
          set(withSpread(layout, spread));
        }}
      >
        {count(total)}
      </Button>
    ));
  }
  return (
    <div class="build-layout">
      <Felt {...felt} wide={false} />
      <ChipTray {...tray}>
        <button type="button" aria-disabled={!building.mayUndo.value} onClick={() => building.undo()}>
          <Icon name="undo" />
          {words().casino.undo}
        </button>
        <button type="button" onClick={() => set({})}>
          <Icon name="close" />
          {words().casino.clear}
        </button>
      </ChipTray>
      <div class="build-tools">
        {opener("inside", t.inside)}
        {opener("across", t.across)}
        <Button onPress={() => openSheet(<More {...props} />)}>{t.moreBets}</Button>
        {totalOfBets(layout) > 0 && opener("amounts", t.typeAmounts)}
      </div>
      {(open === "inside" || open === "across") && <div class="build-spreads">{spreads(open)}</div>}
      {open === "amounts" && (
        <div class="build-amounts">
          {PLACEABLE.filter((id) => layout[id]).map((id) => (
            <span key={id}>
              {ruleWords.bet(id)}
              <NumberBox
                label={ruleWords.bet(id)}
                value={layout[id] ?? 0}
                least={0}
                most={MOST.units}
                onValue={(chips) => set(withStake(layout, id, chips))}
              />
            </span>
          ))}
        </div>
      )}
      {system && <Lines system={system} layout={layout} onChange={(next) => building.setSystem(next)} />}
    </div>
  );
}

function More(props: Props): JSX.Element {
  const t = labWords();
  const { tray, felt } = editing(props);
  const foot = (
    <div class="build-layout">
      <ChipTray {...tray} />
      <Button look="action" onPress={closeSheet}>
        {t.done}
      </Button>
    </div>
  );
  return (
    <Sheet title={t.builder.moreBets} foot={foot}>
      <MoreBets {...felt} />
    </Sheet>
  );
}

interface LinesProps {
  readonly system: System;
  readonly layout: Amounts;
  readonly onChange: (system: System) => void;
}

/** Odds go by the point, so they are a multiple and not chips. */
function Lines({ system, layout, onChange }: LinesProps): JSX.Element {
  const { builder: t, rules } = labWords();
  const lines = LINES.filter((line) => layout[line]);
  const { odds = {} } = system;
  return (
    <>
      {lines.map((line) => (
        <div key={line} class="build-line">
          <span>{t.oddsBehind(rules.bet(line))}</span>
          <Choice<number | "full">
            label={t.oddsBehind(rules.bet(line))}
            values={[0, ...MULTIPLES]}
            value={odds[line] ?? 0}
            nameOf={(multiple) => (multiple ? rules.multiple(multiple) : t.noOdds)}
            onPick={(multiple) =>
              onChange({ ...system, odds: multiple ? { ...odds, [line]: multiple } : without(odds, line) })
            }
          />
        </div>
      ))}
      {lines.some(isCome) && (
        <div class="build-line">
          <span>{t.comeBets}</span>
          <Choice
            label={t.comeBets}
            values={[1, 2, 3, 4, 5, 6]}
            value={system.comeBets ?? USUAL_COME_BETS}
            nameOf={count}
            onPick={(comeBets) => onChange({ ...system, comeBets })}
          />
        </div>
      )}
    </>
  );
}
