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
  type System,
} from "../../../../core/extras/lab/steps/format.ts";
import { afterIn, betsIn, goAfter, hitIn, isNumber, watchedIn } from "../../../../core/extras/lab/steps/group.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Segments, Select } from "../../../ui/controls/field.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { labWords } from "../words.ts";
import type { Building } from "./building.ts";
import { NumberField, optionsOf, Remove } from "./controls.tsx";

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

/** A limit starts at so many minimums. */
const USUAL_LIMIT = 10;

/** What ends a run: numbers go with the shooter, and any other bet by itself. */
const endOf = (group: Group): Cause => (hitIn(group) === "hit" ? "seven-out" : "loss");

const isShown = (group: Group, cause: Cause): boolean =>
  group.after?.[cause] !== undefined || (cause !== "hit" && (cause === endOf(group) || goAfter(group, cause) !== 0));

const isCounted = (cause: Cause): cause is "hits" | "throws" => cause === "hits" || cause === "throws";

function nameOf(group: Group, cause: Cause): string {
  const t = labWords();
  return isCounted(cause) ? t.builder.turns[cause](hitIn(group)) : t.system.causes[cause](hitIn(group));
}

export function Turns({ building, system, group }: { building: Building; system: System; group: Group }): JSX.Element {
  const { builder: t, rules } = labWords();
  const { leave = {} } = system;
  const [bets, watched] = [betsIn(group), watchedIn(group)];
  const set = (next: Group): void => building.setGroup(next);
  const setLeave = (at: LeaveAt, chips: number): void =>
    building.setSystem({ ...system, leave: chips ? { ...leave, [at]: chips } : without(leave, at) });
  function toggle(id: string): void {
    const hitsOn = bets.filter((each) => watched.includes(each) !== (each === id));
    set(hitsOn.length > 0 ? { ...group, hitsOn } : without(group, "hitsOn"));
  }
  const offers: Offer[] = [
    ...IN_ORDER.filter((cause) => !isShown(group, cause)).map(
      (cause): Offer => [nameOf(group, cause), () => set(withTurn(group, cause, BLANKS[cause]))],
    ),
    ...LEAVE_AT.filter((at) => !leave[at]).map(
      (at): Offer => [`${t.leave[at]}…`, () => setLeave(at, USUAL_LIMIT * building.setup.value.rules.min)],
    ),
  ];
  if (bets.length > 1 && !group.hitsOn)
    offers.push([t.whichCount(hitIn(group)), () => set({ ...group, hitsOn: watched })]);
  const mayDoubleUp = bets.some(isNumber) && system.groups.flatMap(betsIn).some((id) => id === "pass" || id === "come");
  return (
    <fieldset class="build-turns">
      <legend>{t.otherwise}</legend>
      {IN_ORDER.filter((cause) => isShown(group, cause)).map((cause) => (
        <Turn key={cause} group={group} cause={cause} onChange={set} />
      ))}
      {LEAVE_AT.filter((at) => leave[at]).map((at) => (
        <div key={at} class="build-line">
          <NumberField
            label={t.leave[at]}
            value={leave[at] ?? 0}
            most={MOST.chips}
            onValue={(chips) => setLeave(at, chips)}
          />
          <Remove name={t.leave[at]} onPress={() => setLeave(at, 0)} />
        </div>
      ))}
      {group.steps.length > 1 && watched.length > 1 && (
        <Segments
          label={t.counting(hitIn(group))}
          options={[
            [false, t.onAny],
            [true, t.onEach],
          ]}
          value={group.each === true}
          onPick={(each) => set(each ? { ...group, each } : without(group, "each"))}
        />
      )}
      {mayDoubleUp && (
        <Segments
          label={t.covered}
          options={[
            [false, t.staysUp],
            [true, t.leftOff],
          ]}
          value={group.uncovered === true}
          onPick={(uncovered) => set(uncovered ? { ...group, uncovered } : without(group, "uncovered"))}
        />
      )}
      {bets.length > 1 && group.hitsOn && (
        <fieldset class="segments">
          <legend>{t.whichCount(hitIn(group))}</legend>
          {bets.map((id) => (
            <Button key={id} look="bare" pressed={watched.includes(id)} onPress={() => toggle(id)}>
              {rules.bet(id)}
            </Button>
          ))}
        </fieldset>
      )}
      {offers.length > 0 && <More offers={offers} />}
    </fieldset>
  );
}

function Turn({
  group,
  cause,
  onChange,
}: {
  group: Group;
  cause: Cause;
  onChange: (group: Group) => void;
}): JSX.Element {
  const said = labWords().system;
  const [name, go] = [nameOf(group, cause), goAfter(group, cause)];
  const count = (isCounted(cause) && afterIn(group)[cause]?.count) || 1;
  const set = (next: Go, many = count): void =>
    onChange(isCounted(cause) ? withTurn(group, cause, { count: many, go: next }) : withTurn(group, cause, next));
  const goText = (each: Go): string => (cause === "seven-out" && each === "sit-out" ? said.sitNextOut : said.go(each));
  return (
    <>
      {isCounted(cause) && (
        <NumberField label={name} value={count} most={MOST.throws} onValue={(many) => set(go, many)} />
      )}
      <div class="build-line">
        <Select
          label={said.causes[cause](hitIn(group), count)}
          options={optionsOf(GOES, go, goText)}
          value={go}
          onPick={set}
        />
        {cause !== endOf(group) && group.after?.[cause] !== undefined && (
          <Remove name={name} onPress={() => onChange(withTurn(group, cause, undefined))} />
        )}
      </div>
    </>
  );
}

type Offer = readonly [name: string, add: () => void];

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
    <div class="build-more">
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
