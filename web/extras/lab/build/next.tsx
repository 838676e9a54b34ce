// What a step can be, in the players' words.
import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { MOST } from "../../../../core/extras/lab/limits.ts";
import { withStep } from "../../../../core/extras/lab/steps/edit.ts";
import type { Group } from "../../../../core/extras/lab/steps/format.ts";
import {
  countsHits,
  goesApart,
  hitIn,
  layoutOfStep,
  mayRise,
  PAIR,
  totalOfBets,
} from "../../../../core/extras/lab/steps/group.ts";
import { stepStakes } from "../../../../core/extras/lab/steps/ladder.ts";
import { PRESSES, type Press } from "../../../../core/extras/lab/strategy/format.ts";
import { exampleOf } from "../../../../core/extras/lab/words/narration/system.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Select } from "../../../ui/controls/field.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { labWords } from "../words.ts";
import type { BuildingProps } from "./building.ts";
import { optionsOf, Remove } from "./controls.tsx";

export type Kind = Press | "layout" | "double" | "down";

export function headingOf(group: Group, index: number): string {
  const t = labWords();
  if (index === 0) return t.builder.start;
  return countsHits(group) ? t.system.afterHit(hitIn(group), index, goesApart(group)) : t.builder.step(index + 1);
}

/** The presses that add a win are offered only where a hit leads to the step. */
function kindsAt(group: Group, index: number): Kind[] {
  const before = layoutOfStep(group, index - 1);
  if (totalOfBets(before) === 0) return ["layout"];
  if (!countsHits(group)) return ["layout", "double", "press", "down"];
  return ["layout", ...PRESSES.filter((press) => press !== "press-6-8" || PAIR.every((id) => before[id])), "down"];
}

interface KindsProps extends BuildingProps {
  readonly index: number;
  readonly onPick: (index: number, kind: Kind) => void;
  readonly children?: (JSX.Element | false)[];
}

/** Each press shows what it makes of one stake, so that nobody needs to know its name. */
export function Kinds({ building, index, onPick, children }: KindsProps): JSX.Element {
  const t = labWords().builder;
  const [{ rules }, group] = [building.setup.value, building.group.value];
  function noteOn(kind: Kind): string | false {
    if (kind === "layout" || kind === "double" || kind === "down") return kind === "layout" && t.toAnother;
    const [was, now] = stepStakes(withStep(group, index, kind), undefined, rules).slice(index - 1);
    const id = exampleOf(group, kind, was);
    return id !== undefined && t.becomes(was?.[id] ?? 0, now?.[id] ?? 0);
  }
  const kinds = useMemo(() => kindsAt(group, index).map((kind) => ({ kind, note: noteOn(kind) })), [group, rules, t]);
  return (
    <div class="buttons build-kinds">
      {kinds.map(({ kind, note }) => (
        <Button key={kind} changes class={group.steps[index] === kind ? "lit" : ""} onPress={() => onPick(index, kind)}>
          {t.kinds[kind]} <small>{note}</small>
        </Button>
      ))}
      {children}
    </div>
  );
}

type NextProps = Omit<KindsProps, "index"> & { readonly isAsking: Signal<boolean> };

/** What may follow the last step. */
export function Next({ building, onPick, isAsking }: NextProps): JSX.Element | null {
  const group = building.group.value;
  const { builder: t, system: said } = labWords();
  const { steps, loop } = group;
  const heading = countsHits(group) || !loop ? headingOf(group, steps.length) : said.pastTheEnd;
  const setLoop = (to?: number | "rise"): void => building.setInGroup("loop", to);
  if (loop) {
    const loops = [...steps.map((_, index) => index + 1), ...(mayRise(group) ? ["rise" as const] : [])];
    const nameOf = (to: number | "rise"): string =>
      to === "rise" ? t.kinds.rise : to === 1 ? said.go("again") : said.backTo(to);
    return (
      <div class="lab-line">
        <Select label={heading} options={optionsOf(loops, loop, nameOf)} value={loop} onPick={setLoop} />
        <Remove name={heading} onPress={() => setLoop()} />
      </div>
    );
  }
  // With nothing on the felt, no hit can come.
  const isOver = countsHits(group) && totalOfBets(layoutOfStep(group, steps.length - 1)) === 0;
  if (isOver || steps.length >= MOST.rungs) return null;
  if (steps.length > 1 && !isAsking.value) {
    return (
      <Button onPress={() => (isAsking.value = true)}>
        <Icon name="plus" />
        {t.next(heading)}
      </Button>
    );
  }
  return (
    <fieldset>
      <legend>{t.next(heading)}</legend>
      <Kinds building={building} onPick={onPick} index={steps.length}>
        {steps.length > 1 && <Button onPress={() => setLoop(1)}>{t.kinds.again}</Button>}
        {mayRise(group) && <Button onPress={() => setLoop("rise")}>{t.kinds.rise}</Button>}
      </Kinds>
    </fieldset>
  );
}
