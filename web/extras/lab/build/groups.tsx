// A system's groups of bets. One at a time is open, with its steps and its "when".
import type { JSX } from "preact";
import { MOST } from "../../../../core/extras/lab/limits.ts";
import { NEW_GROUP, raisedToMinimum, underMinimum, without } from "../../../../core/extras/lab/steps/edit.ts";
import type { Group, System, When } from "../../../../core/extras/lab/steps/format.ts";
import { betsIn, fixedTiming, whenOf } from "../../../../core/extras/lab/steps/group.ts";
import { EVERY_BET } from "../../../../core/extras/lab/strategy/bets.ts";
import { betsText } from "../../../../core/extras/lab/words/narration/layout.ts";
import { THROWS } from "../../../../core/games/casino-craps/settle.ts";
import { NEW_HAND } from "../../../../core/games/casino-craps/state.ts";
import { TOTALS } from "../../../../core/games/craps/line.ts";
import { totalOf } from "../../../../core/maths/dice.ts";
import { Button, Buttons } from "../../../ui/controls/button.tsx";
import { Select } from "../../../ui/controls/field.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { labWords } from "../words.ts";
import type { Building } from "./building.ts";
import { NumberField, Remove } from "./controls.tsx";
import { Steps } from "./steps.tsx";
import { Turns } from "./turns.tsx";

interface Props {
  readonly building: Building;
  readonly system: System;
}

export function Groups({ building, system }: Props): JSX.Element {
  const t = labWords().builder;
  const { groups } = system;
  function add(): void {
    building.setSystem({ ...system, groups: [...groups, NEW_GROUP] });
    building.openGroup(groups.length);
  }
  return (
    <>
      {groups.map((group, place) => (
        <section key={place} class="stack">
          {groups.length > 1 && (
            <div class="build-line build-group">
              <Button look="row" expanded={place === building.opened.value} onPress={() => building.openGroup(place)}>
                <b>{t.group(place + 1)}</b> {betsIn(group)[0] && betsText(building.wording.value, betsIn(group))}
              </Button>
              <Remove
                name={t.group(place + 1)}
                onPress={() => building.setSystem({ ...system, groups: groups.toSpliced(place, 1) })}
              />
            </div>
          )}
          {place === building.opened.value && (
            <>
              <Steps building={building} group={group} />
              <Minimum building={building} system={system} />
              {betsIn(group).length > 0 && <WhenForm group={group} onChange={(next) => building.setGroup(next)} />}
              {betsIn(group).length > 0 && <Turns building={building} system={system} group={group} />}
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
function Minimum({ building, system }: Props): JSX.Element {
  const t = labWords().builder;
  const [wording, written] = [building.wording.value, building.draft.value.system];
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

/** A run starts as one without the totals on which the group's bets win. */
function winningTotals(group: Group): number[] {
  const wins = THROWS.filter((dice) =>
    betsIn(group).some((id) => EVERY_BET.get(id)?.fate({ ...NEW_HAND, point: null }, dice)?.outcome === "win"),
  );
  const totals = TOTALS.filter((total) => wins.some((dice) => totalOf(dice) === total));
  return totals.length > 0 && totals.length < TOTALS.length ? totals : [7];
}

function WhenForm({ group, onChange }: { group: Group; onChange: (group: Group) => void }): JSX.Element {
  const t = labWords().builder;
  const when = whenOf(group);
  const set = (next: When): void => onChange({ ...group, when: next });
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
  function run({ throws, without: totals }: Extract<When, { throws: number }>): JSX.Element {
    const toggled = (total: number): number[] => TOTALS.filter((each) => totals.includes(each) !== (each === total));
    return (
      <>
        <NumberField
          label={t.throws}
          value={throws}
          most={MOST.throws}
          onValue={(many) => set({ throws: many, without: totals })}
        />
        <fieldset class="segments">
          <legend>{t.without}</legend>
          {TOTALS.map((total) => (
            <Button
              key={total}
              look="bare"
              pressed={totals.includes(total)}
              onPress={() => set({ throws, without: toggled(total) })}
            >
              {total}
            </Button>
          ))}
        </fieldset>
      </>
    );
  }
  return (
    <>
      <Select label={t.when} options={options} value={kind} onPick={pick} />
      {typeof when === "object" &&
        ("afterPoint" in when ? (
          <NumberField
            label={t.throws}
            value={when.afterPoint}
            most={MOST.throws}
            onValue={(afterPoint) => set({ afterPoint })}
          />
        ) : (
          run(when)
        ))}
    </>
  );
}
