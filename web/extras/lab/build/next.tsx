// What a step can be, in the players' words.
import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { MOST } from "../../../../core/extras/lab/limits.ts";
import { without, withStep } from "../../../../core/extras/lab/steps/edit.ts";
import { PRESSES, type Press, type Step, type System } from "../../../../core/extras/lab/steps/format.ts";
import { stakesOn } from "../../../../core/extras/lab/steps/pays.ts";
import { layoutAt, mapLayout, totalOfBets, watchedIn } from "../../../../core/extras/lab/steps/system.ts";
import type { Wording } from "../../../../core/extras/lab/words/narration/layout.ts";
import { countsHits, hitIn } from "../../../../core/extras/lab/words/narration/system.ts";
import type { Amounts } from "../../../../core/games/casino-craps/amounts.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { Choice, Remove } from "../editor/controls.tsx";
import { labWords } from "../words.ts";
import type { Building } from "./building.ts";

export type Kind = Press | "layout" | "double" | "down";

export function headingOf(system: System, index: number): string {
  const t = labWords();
  if (index === 0) return t.builder.start;
  const isApart = system.each === true && watchedIn(system).length > 1;
  return countsHits(system) ? t.system.afterHit(hitIn(system), index, isApart) : t.builder.step(index + 1);
}

export function stepOf(kind: Kind, before: Amounts): Step {
  if (kind === "layout") return before;
  if (kind === "double") return mapLayout(before, (_, chips) => 2 * chips);
  return kind === "down" ? {} : kind;
}

/** A press is of the bet that hit, so it is offered only where a hit leads to the step. */
function kindsAt(system: System, index: number): Kind[] {
  const before = layoutAt(system, index - 1);
  if (totalOfBets(before) === 0) return ["layout"];
  if (!countsHits(system)) return ["layout", "double", "down"];
  const hasPair = Boolean(before["place-6"] && before["place-8"]);
  return ["layout", ...PRESSES.filter((press) => press !== "press-6-8" || hasPair), "down"];
}

interface KindsProps {
  readonly wording: Wording;
  readonly system: System;
  readonly index: number;
  readonly onPick: (kind: Kind) => void;
  readonly children?: JSX.Element | false;
}

/** Each press shows what it makes of one stake, so that nobody needs to know its name. */
export function Kinds({ wording, system, index, onPick, children }: KindsProps): JSX.Element {
  const t = labWords().builder;
  const id = ["place-6", ...watchedIn(system)].find((each) => layoutAt(system, index - 1)[each]) ?? "";
  function noteOn(kind: Kind): string | false {
    if (kind === "layout" || kind === "double" || kind === "down") return kind === "layout" && t.toAnother;
    const [was = 0, now = 0] = stakesOn(withStep(system, index, kind), id, wording.rules).slice(index - 1);
    return t.becomes(was, now);
  }
  return (
    <div class="build-kinds">
      {kindsAt(system, index).map((kind) => (
        <Button key={kind} changes class={system.steps[index] === kind ? "lit" : ""} onPress={() => onPick(kind)}>
          {t.kinds[kind]} <small>{noteOn(kind)}</small>
        </Button>
      ))}
      {children}
    </div>
  );
}

interface NextProps extends Pick<KindsProps, "system" | "onPick"> {
  readonly building: Building;
  readonly isAsking: Signal<boolean>;
}

/** What may follow the last step. */
export function Next({ building, system, isAsking, onPick }: NextProps): JSX.Element | null {
  const { builder: t, system: said } = labWords();
  const { steps, loop } = system;
  const heading = countsHits(system) || !loop ? headingOf(system, steps.length) : said.pastTheEnd;
  const setLoop = (to: number): void => building.setSystem({ ...system, loop: to });
  if (loop) {
    return (
      <div class="build-line">
        <b>{heading}</b>
        <Choice
          label={heading}
          values={steps.map((_, index) => index + 1)}
          value={loop}
          nameOf={(to) => (to === 1 ? said.go("again") : said.backTo(to))}
          onPick={setLoop}
        />
        <Remove label={t.removeStep(heading)} onPress={() => building.setSystem(without(system, "loop"))} />
      </div>
    );
  }
  // With nothing on the felt, no hit can come.
  if (steps.length >= MOST.rungs || (countsHits(system) && totalOfBets(layoutAt(system, steps.length - 1)) === 0))
    return null;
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
      <Kinds wording={building.wording.value} system={system} index={steps.length} onPick={onPick}>
        {steps.length > 1 && <Button onPress={() => setLoop(1)}>{t.kinds.again}</Button>}
      </Kinds>
    </fieldset>
  );
}
