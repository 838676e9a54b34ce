// A group's steps, each under the hit that leads to it. One at a time is open, so the felt stays where the eye is.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { withoutStep, withStep } from "../../../../core/extras/lab/steps/edit.ts";
import type { Step } from "../../../../core/extras/lab/steps/format.ts";
import { isLayout, totalOfBets } from "../../../../core/extras/lab/steps/group.ts";
import { stepStakes } from "../../../../core/extras/lab/steps/ladder.ts";
import { paysOver } from "../../../../core/extras/lab/steps/pays.ts";
import { layoutText, outlayText, paysText, type Wording } from "../../../../core/extras/lab/words/narration/layout.ts";
import type { Amounts } from "../../../../core/games/casino-craps/amounts.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { labWords } from "../words.ts";
import type { BuildingProps } from "./building.ts";
import { Remove } from "./controls.tsx";
import { LayoutForm } from "./layout.tsx";
import { headingOf, type Kind, Kinds, Next } from "./next.tsx";

function stepOf(kind: Kind, before: Amounts = {}): Step {
  if (kind === "layout") return before;
  if (kind === "double") return Object.fromEntries(Object.entries(before).map(([id, chips]) => [id, 2 * chips]));
  return kind === "down" ? {} : kind;
}

/** What a step is, and under that what it takes and pays. */
function textsOf(wording: Wording, step: Step, stakes: Amounts = {}): [what: string, chips: string] {
  const t = labWords().builder;
  const pays = paysOver(wording.rules, () => stakes);
  if (!isLayout(step)) return [t.kinds[step], paysText(wording, pays)];
  if (totalOfBets(stakes) === 0) return [t.nothing, ""];
  return [layoutText(wording, stakes), `${outlayText(wording, pays)} ${paysText(wording, pays)}`];
}

export function Steps({ building }: BuildingProps): JSX.Element {
  const [t, wording, group] = [labWords().builder, building.wording.value, building.group.value];
  const stakes = useMemo(() => stepStakes(group, undefined, wording.rules), [group, wording]);
  const texts = useMemo(() => group.steps.map((step, index) => textsOf(wording, step, stakes[index])), [stakes]);
  const opened = useSignal<number | null>(0);
  // The choices for a further step are folded while a later step's felt is open, to keep the rest of the form in view.
  const isAsking = useSignal(false);
  function set(index: number, kind: Kind): void {
    building.setGroup(withStep(group, index, stepOf(kind, stakes[index - 1])));
    isAsking.value = kind !== "layout";
    if (kind === "layout") opened.value = index;
  }
  function remove(index: number): void {
    building.setGroup(withoutStep(group, index));
    opened.value = null;
  }
  // Undo may have taken away the step that was open.
  const open = opened.value === null ? null : Math.min(opened.value, group.steps.length - 1);
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    if (open || building.opened.value > 0) list.current?.children[open ?? 0]?.scrollIntoView({ block: "nearest" });
  }, [open]);
  const toggle = (index: number): unknown => (opened.value = open === index ? null : index);
  return (
    <>
      <ol ref={list} class="build-steps">
        {texts.map(([what, chips], index) => (
          <li key={index}>
            <div class="lab-line">
              <Button look="row" expanded={open === index} onPress={() => toggle(index)}>
                <span>
                  <b>{t.heading(headingOf(group, index))}</b>
                  {what} <small>{chips || (index === 0 && t.putChipsDown)}</small>
                </span>
              </Button>
              {index > 0 && <Remove name={headingOf(group, index)} onPress={() => remove(index)} />}
            </div>
            {open === index && isLayout(group.steps[index]) && <LayoutForm building={building} index={index} />}
            {open === index && !isLayout(group.steps[index]) && (
              <Kinds building={building} index={index} onPick={set} />
            )}
          </li>
        ))}
      </ol>
      <Next building={building} isAsking={isAsking} onPick={set} />
    </>
  );
}
