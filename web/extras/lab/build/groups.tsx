// A system's groups of bets. One at a time is open, with its steps and its "when".

import type { JSX } from "preact";
import { MOST } from "../../../../core/extras/lab/limits.ts";
import { NEW_GROUP, raisedToMinimum, underMinimum, without } from "../../../../core/extras/lab/steps/edit.ts";
import type { Group, When } from "../../../../core/extras/lab/steps/format.ts";
import { betsIn, fixedTiming, whenOf } from "../../../../core/extras/lab/steps/group.ts";
import { EVERY_BET } from "../../../../core/extras/lab/strategy/bets.ts";
import { betsText } from "../../../../core/extras/lab/words/narration/layout.ts";
import { THROWS } from "../../../../core/games/casino-craps/settle.ts";
import { NEW_HAND } from "../../../../core/games/casino-craps/state.ts";
import { TOTALS } from "../../../../core/games/craps/line.ts";
import { totalOf } from "../../../../core/maths/dice.ts";
import { Button, Buttons } from "../../../ui/controls/button.tsx";
import { Segments, Select } from "../../../ui/controls/field.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { labWords } from "../words.ts";
import type { BuildingProps } from "./building.ts";
import { NumberField, Remove, toggled } from "./controls.tsx";
import { Steps } from "./steps.tsx";
import { Turns } from "./turns.tsx";

export function Groups({ building }: BuildingProps): JSX.Element {
  const t = labWords().builder;
  const [system, opened] = [building.system.value, building.opened.value];
  const { groups } = system;
  const setGroups = (next: Group[]): void => building.setSystem({ ...system, groups: next });
  function add(): void {
    setGroups([...groups, NEW_GROUP]);
    building.openGroup(groups.length);
  }
  return (
    <>
      {groups.map(betsIn).map((bets, place) => (
        <section key={place} class="stack">
          {groups.length > 1 && (
            <div class="lab-line build-group">
              <Button look="row" expanded={place === opened} onPress={() => building.openGroup(place)}>
                <b>{t.group(place + 1)}</b> {bets.length > 0 && betsText(building.wording.value, bets)}
              </Button>
              <Remove name={t.group(place + 1)} onPress={() => setGroups(groups.toSpliced(place, 1))} />
            </div>
          )}
          {place === opened && (
            <>
              <Steps building={building} />
              <Minimum building={building} />
              {bets.length > 0 && <WhenForm building={building} />}
              {bets.length > 0 && <Turns building={building} />}
            </>
          )}
        </section>
      ))}
      {groups.length < MOST.groups && groups.every((group) => betsIn(group).length > 0) && (
        <Button changes onPress={add}>
          <Icon name="plus" />
          {t.addGroup}
        </Button>
      )}
    </>
  );
}

/** Says where the amounts and the table's minimum disagree. Neither changes unless the player asks. */
function Minimum({ building }: BuildingProps): JSX.Element {
  const t = labWords().builder;
  const [wording, system, written] = [building.wording.value, building.system.value, building.draft.value.system];
  const { rules } = wording;
  const under = underMinimum(system, rules.min);
  return (
    <>
      {written?.min && written.min !== rules.min && (
        <div class="panel stack">
          <p>{t.scaled(written.min)}</p>
          <Button onPress={() => building.setSystem(without(written, "min"))}>{t.asWritten}</Button>
        </div>
      )}
      {under && (
        <div class="panel stack" role="status">
          <p>{t.underMinimum(betsText(wording, under.bets), rules.min)}</p>
          <Buttons>
            <Button onPress={() => building.setSystem(raisedToMinimum(system, rules))}>{t.scaleUp}</Button>
            <Button onPress={() => building.setTable("min", under.suits)}>{t.lowerMin(under.suits)}</Button>
          </Buttons>
        </div>
      )}
    </>
  );
}

/** The totals on which the group's bets win. "After a run without…" starts with these chosen. */
function winningTotals(group: Group): number[] {
  const wins = THROWS.filter((dice) =>
    betsIn(group).some((id) => EVERY_BET.get(id)?.fate({ ...NEW_HAND, point: null }, dice)?.outcome === "win"),
  );
  const totals = TOTALS.filter((total) => wins.some((dice) => totalOf(dice) === total));
  return totals.length > 0 && totals.length < TOTALS.length ? totals : [7];
}

function WhenForm({ building }: BuildingProps): JSX.Element {
  const t = labWords().builder;
  const group = building.group.value;
  const when = whenOf(group);
  const set = (next: When): void => building.setInGroup("when", next);
  const kind = typeof when === "string" ? when : "afterPoint" in when ? "afterPoint" : "without";
  // The table itself says when a line bet is made.
  const isTimed = betsIn(group).every(fixedTiming);
  const options = (Object.keys(t.whens) as (typeof kind)[])
    .filter((each) => !isTimed || each === kind || each === "always" || each === "without")
    .map((each) => [each, isTimed && each === "always" ? t.whenAllowed : t.whens[each]] as const);
  function pick(next: typeof kind): void {
    if (next === "afterPoint") set({ afterPoint: 3 });
    else set(next === "without" ? { throws: 2, without: winningTotals(group) } : next);
  }
  const run = typeof when === "object" && "without" in when ? when : undefined;
  const throws = typeof when === "object" && "afterPoint" in when ? when.afterPoint : run?.throws;
  const setThrows = (many: number): void => set(run ? { ...run, throws: many } : { afterPoint: many });
  return (
    <>
      <Select label={t.when} options={options} value={kind} onPick={pick} />
      {throws && <NumberField label={t.throws} value={throws} most={MOST.throws} onValue={setThrows} />}
      {run && (
        <Segments<number>
          label={t.without}
          options={TOTALS.map((total) => [total, `${total}`])}
          value={run.without}
          onPick={(total) => set({ ...run, without: toggled(TOTALS, run.without, total) })}
        />
      )}
    </>
  );
}
