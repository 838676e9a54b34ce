// What moves a group's steps other than a hit, and when to leave.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { MOST } from "../../../../core/extras/lab/limits.ts";
import { without, withTurn } from "../../../../core/extras/lab/steps/edit.ts";
import {
  type After,
  type Cause,
  type Go,
  type Group,
  LEAVE_AT,
  type LeaveAt,
} from "../../../../core/extras/lab/steps/format.ts";
import { afterIn, betsIn, goAfter, hitIn, isNumber, watchedIn } from "../../../../core/extras/lab/steps/group.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Segments, Select } from "../../../ui/controls/field.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { labWords } from "../words.ts";
import type { BuildingProps } from "./building.ts";
import { NumberField, optionsOf, Remove, toggled } from "./controls.tsx";

const GOES: readonly Go[] = ["again", 0, 1, 2, -1, -2, "sit-out"];

/** What each cause does when it is first added, in the order in which the causes are shown. */
const BLANKS = {
  "seven-out": "again",
  loss: 1,
  "point-made": "again",
  hits: { count: 3, go: "sit-out" },
  throws: { count: 5, go: 1 },
  hit: 0,
} as const satisfies Required<After>;

const IN_ORDER = Object.keys(BLANKS) as Cause[];

/** A new limit for leaving starts at this many times the table's minimum. */
const USUAL_LIMIT = 10;

/** What usually ends a group's progression: a seven-out for bets on numbers, and a loss for any other bet. */
const endOf = (group: Group): Cause => (hitIn(group) === "hit" ? "seven-out" : "loss");

const isShown = (group: Group, cause: Cause): boolean =>
  group.after?.[cause] !== undefined || (cause !== "hit" && (cause === endOf(group) || goAfter(group, cause) !== 0));

const isCounted = (cause: Cause): cause is "hits" | "throws" => cause === "hits" || cause === "throws";

function nameOf(group: Group, cause: Cause): string {
  const t = labWords();
  return isCounted(cause) ? t.builder.turns[cause](hitIn(group)) : t.system.causes[cause](hitIn(group));
}

type Offer = readonly [name: string, add: () => void];

export function Turns({ building }: BuildingProps): JSX.Element {
  const { builder: t, rules } = labWords();
  const [system, group] = [building.system.value, building.group.value];
  const { leave = {} } = system;
  const [bets, watched, hit] = [betsIn(group), watchedIn(group), hitIn(group)];
  const setLeave = (at: LeaveAt, chips: number): void =>
    building.setSystem({ ...system, leave: chips ? { ...leave, [at]: chips } : without(leave, at) });
  const setWatched = (ids: readonly string[]): void => building.setInGroup("hitsOn", ids[0] ? [...ids] : undefined);

  const offers: Offer[] = [];
  for (const cause of IN_ORDER.filter((each) => !isShown(group, each))) {
    offers.push([nameOf(group, cause), () => building.setGroup(withTurn(group, cause, BLANKS[cause]))]);
  }
  for (const at of LEAVE_AT.filter((each) => !leave[each])) {
    offers.push([`${t.leave[at]}…`, () => setLeave(at, USUAL_LIMIT * building.setup.value.rules.min)]);
  }
  if (bets.length > 1 && !group.hitsOn) offers.push([t.whichCount(hit), () => setWatched(watched)]);

  const flag = (field: "each" | "uncovered", label: string, off: string, on: string): JSX.Element => (
    <Segments
      label={label}
      options={[
        [undefined, off],
        [true, on],
      ]}
      value={group[field] || undefined}
      onPick={(value) => building.setInGroup(field, value)}
    />
  );
  const mayDoubleUp = bets.some(isNumber) && system.groups.flatMap(betsIn).some((id) => id === "pass" || id === "come");
  return (
    <fieldset class="stack">
      <legend>{t.otherwise}</legend>
      {IN_ORDER.map((cause) => isShown(group, cause) && <Turn key={cause} building={building} cause={cause} />)}
      {LEAVE_AT.filter((at) => leave[at]).map((at) => (
        <div key={at} class="lab-line">
          <NumberField
            label={t.leave[at]}
            value={leave[at] ?? 0}
            most={MOST.chips}
            onValue={(to) => setLeave(at, to)}
          />
          <Remove name={t.leave[at]} onPress={() => setLeave(at, 0)} />
        </div>
      ))}
      {group.steps.length > 1 && watched.length > 1 && flag("each", t.counting(hit), t.onAny, t.onEach)}
      {mayDoubleUp && flag("uncovered", t.covered, t.staysUp, t.leftOff)}
      {bets.length > 1 && group.hitsOn && (
        <Segments<string>
          label={t.whichCount(hit)}
          options={bets.map((id) => [id, rules.bet(id)])}
          value={watched}
          onPick={(id) => setWatched(toggled(bets, watched, id))}
        />
      )}
      {offers.length > 0 && <More offers={offers} />}
    </fieldset>
  );
}

/** Where the steps go after one cause. */
function Turn({ building, cause }: BuildingProps & { cause: Cause }): JSX.Element {
  const said = labWords().system;
  const group = building.group.value;
  const [name, go] = [nameOf(group, cause), goAfter(group, cause)];
  const count = (isCounted(cause) && afterIn(group)[cause]?.count) || 1;
  const set = (next: Go, many = count): void =>
    building.setGroup(withTurn(group, cause, isCounted(cause) ? { count: many, go: next } : next));
  const goText = (each: Go): string => (cause === "seven-out" && each === "sit-out" ? said.sitNextOut : said.go(each));
  const label = said.causes[cause](hitIn(group), count);
  return (
    <>
      {isCounted(cause) && <NumberField label={name} value={count} most={MOST.throws} onValue={(to) => set(go, to)} />}
      <div class="lab-line">
        <Select label={label} options={optionsOf(GOES, go, goText)} value={go} onPick={set} />
        {cause !== endOf(group) && group.after?.[cause] !== undefined && (
          <Remove name={name} onPress={() => building.setGroup(withTurn(group, cause, undefined))} />
        )}
      </div>
    </>
  );
}

/** A button that unfolds the things that can still be added. */
function More({ offers }: { offers: readonly Offer[] }): JSX.Element {
  const isOpen = useSignal(false);
  const opener = useRef<HTMLButtonElement>(null);
  function toggle(add?: () => void): void {
    isOpen.value = !isOpen.value;
    opener.current?.focus();
    add?.();
  }
  return (
    <div class="buttons">
      <Button element={opener} expanded={isOpen.value} onPress={toggle}>
        <Icon name="plus" />
        {labWords().builder.addTurn}
      </Button>
      {isOpen.value &&
        offers.map(([name, add]) => (
          <Button key={name} class="lit" onPress={() => toggle(add)}>
            {name}
          </Button>
        ))}
    </div>
  );
}
