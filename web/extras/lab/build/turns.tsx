// What moves the steps other than a hit, and when to leave.
import type { JSX } from "preact";
import { MOST } from "../../../../core/extras/lab/limits.ts";
import { without, withTurn } from "../../../../core/extras/lab/steps/edit.ts";
import {
  type After,
  type Cause,
  type Go,
  LEAVE_AT,
  type LeaveAt,
  type System,
} from "../../../../core/extras/lab/steps/format.ts";
import {
  afterIn,
  betsIn,
  goAfter,
  isUntimed,
  mayDoubleUp,
  playsComeOuts,
  skipsCovered,
  watchedIn,
} from "../../../../core/extras/lab/steps/system.ts";
import { hitIn } from "../../../../core/extras/lab/words/narration/system.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Segments } from "../../../ui/controls/segments.tsx";
import { Add, Choice, filled, NumberBox, Remove, Switch } from "../editor/controls.tsx";
import { labWords } from "../words.ts";

const GOES: readonly Go[] = ["again", 0, 1, 2, -1, -2, "sit-out"];

const BLANKS = {
  "seven-out": "again",
  loss: 1,
  "point-made": "again",
  hits: { count: 3, go: "sit-out" },
  throws: { count: 5, go: 1 },
  hit: 0,
} as const satisfies Required<After>;

const IN_ORDER = Object.keys(BLANKS) as Cause[];

/** What ends a run: numbers go with the shooter, and any other bet by itself. */
const endOf = (system: System): Cause => (hitIn(system) === "hit" ? "seven-out" : "loss");

function isShown(system: System, cause: Cause): boolean {
  if (system.after?.[cause] !== undefined) return true;
  return betsIn(system).length > 0 && cause !== "hit" && (cause === endOf(system) || goAfter(system, cause) !== 0);
}

/** A limit starts at so many minimums. */
const USUAL_LIMIT = 10;

interface Props {
  readonly system: System;
  readonly onChange: (system: System) => void;
}

const isCounted = (cause: Cause): cause is "hits" | "throws" => cause === "hits" || cause === "throws";

function nameOf(system: System, cause: Cause): string {
  const t = labWords();
  return (isCounted(cause) ? t.builder.turns[cause](hitIn(system))[0] : t.system.causes[cause](hitIn(system))) ?? "";
}

export function Turns({ system, onChange }: Props): JSX.Element {
  const t = labWords().builder;
  const { leave = {} } = system;
  const bets = betsIn(system);
  const offered = [
    ...IN_ORDER.filter((cause) => !isShown(system, cause)).map((cause) => ({
      name: nameOf(system, cause),
      system: withTurn(system, cause, BLANKS[cause]),
    })),
    ...LEAVE_AT.filter((at) => !leave[at]).map((at) => ({
      name: t.leave[at][0],
      system: { ...system, leave: { ...leave, [at]: USUAL_LIMIT * system.min } },
    })),
    ...(bets.length > 1 && !system.hitsOn
      ? [{ name: t.whichCount(hitIn(system)), system: { ...system, hitsOn: watchedIn(system) } }]
      : []),
  ];
  return (
    <fieldset class="build-turns">
      <legend>{t.otherwise}</legend>
      {IN_ORDER.filter((cause) => isShown(system, cause)).map((cause) => (
        <Turn key={cause} system={system} cause={cause} onChange={onChange} />
      ))}
      {LEAVE_AT.filter((at) => leave[at]).map((at) => (
        <Leave key={at} system={system} at={at} onChange={onChange} />
      ))}
      {system.steps.length > 1 && watchedIn(system).length > 1 && (
        <Segments
          label={t.counting(hitIn(system))}
          options={[
            [false, t.onAny],
            [true, t.onEach],
          ]}
          value={system.each === true}
          onPick={(each) => onChange(each ? { ...system, each } : without(system, "each"))}
        />
      )}
      {mayDoubleUp(system) && (
        <Switch
          label={labWords().editor.uncovered}
          on={skipsCovered(system)}
          onSet={(uncovered) => onChange({ ...system, uncovered })}
        />
      )}
      {bets.length > 1 && system.hitsOn && <Watched system={system} onChange={onChange} />}
      {bets.some(isUntimed) && (
        <Switch label={t.comeOut} on={playsComeOuts(system)} onSet={(comeOut) => onChange({ ...system, comeOut })} />
      )}
      {offered.length > 0 && (
        <Add label={t.addTurn} items={offered} nameOf={({ name }) => name} onAdd={(item) => onChange(item.system)} />
      )}
    </fieldset>
  );
}

function Turn({ system, cause, onChange }: Props & { cause: Cause }): JSX.Element {
  const { builder: t, system: said } = labWords();
  const name = nameOf(system, cause);
  const go = goAfter(system, cause);
  const count = (isCounted(cause) && afterIn(system)[cause]?.count) || 1;
  const set = (next: Go, many = count): void =>
    onChange(isCounted(cause) ? withTurn(system, cause, { count: many, go: next }) : withTurn(system, cause, next));
  const box = (
    <NumberBox label={t.howMany} value={count} least={1} most={MOST.throws} onValue={(many) => set(go, many)} />
  );
  return (
    <div class="build-line">
      <span>{isCounted(cause) ? filled(t.turns[cause](hitIn(system))[1] ?? "", () => box) : name}</span>
      <Choice
        label={name}
        values={GOES}
        value={go}
        nameOf={(each) => (cause === "seven-out" && each === "sit-out" ? said.sitNextOut : said.go(each))}
        onPick={set}
      />
      {cause !== endOf(system) && system.after?.[cause] !== undefined && (
        <Remove label={t.removeStep(name)} onPress={() => onChange(withTurn(system, cause, undefined))} />
      )}
    </div>
  );
}

function Leave({ system, at, onChange }: Props & { at: LeaveAt }): JSX.Element {
  const t = labWords().builder;
  const { leave = {} } = system;
  const [name, phrase] = t.leave[at];
  const set = (chips: number): void =>
    onChange({ ...system, leave: chips ? { ...leave, [at]: chips } : without(leave, at) });
  return (
    <div class="build-line">
      <span>
        {filled(phrase, () => (
          <NumberBox label={name} value={leave[at] ?? 0} least={1} most={MOST.chips} onValue={set} />
        ))}
      </span>
      <Remove label={t.removeStep(name)} onPress={() => set(0)} />
    </div>
  );
}

function Watched({ system, onChange }: Props): JSX.Element {
  const { builder: t, rules } = labWords();
  const watched = watchedIn(system);
  function toggle(id: string): void {
    const hitsOn = watched.includes(id) ? watched.filter((each) => each !== id) : [...watched, id];
    onChange(hitsOn.length > 0 ? { ...system, hitsOn } : without(system, "hitsOn"));
  }
  return (
    <fieldset class="add">
      <legend>{t.whichCount(hitIn(system))}</legend>
      {betsIn(system).map((id) => (
        <Button key={id} pressed={watched.includes(id)} onPress={() => toggle(id)}>
          {rules.bet(id)}
        </Button>
      ))}
    </fieldset>
  );
}
