// The steps, each under the hit that leads to it. One at a time is open, so the felt stays where the eye is.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { withoutStep, withStep } from "../../../../core/extras/lab/steps/edit.ts";
import type { System } from "../../../../core/extras/lab/steps/format.ts";
import { paysOfLayout, stakesOn } from "../../../../core/extras/lab/steps/pays.ts";
import { isLayout, layoutAt, totalOfBets, watchedIn } from "../../../../core/extras/lab/steps/system.ts";
import { layoutText, type Wording } from "../../../../core/extras/lab/words/narration/layout.ts";
import { outlayText, paysText } from "../../../../core/extras/lab/words/narration/pays.ts";
import type { Amounts } from "../../../../core/games/casino-craps/amounts.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Remove } from "../editor/controls.tsx";
import { labWords } from "../words.ts";
import type { Building } from "./building.ts";
import { LayoutForm } from "./layout.tsx";

import { headingOf, type Kind, Kinds, Next, stepOf } from "./next.tsx";

interface Props {
  readonly building: Building;
  readonly system: System;
}

/** The stakes at a step. At a press, each is as it would be if every hit had been its own. */
function stakesAt(system: System, index: number, { rules }: Wording): Amounts {
  const layout = layoutAt(system, index);
  if (isLayout(system.steps[index])) return layout;
  const pressed = watchedIn(system).filter((id) => layout[id]);
  return Object.fromEntries(pressed.map((id) => [id, stakesOn(system, id, rules)[index] ?? 0]));
}

export function Steps({ building, system }: Props): JSX.Element {
  const t = labWords().builder;
  const opened = useSignal<number | null>(0);
  // Beside a later step's felt the choices are folded, which leaves what follows a seven-out in view.
  const isAsking = useSignal(false);
  function set(index: number, kind: Kind): void {
    building.setSystem(withStep(system, index, stepOf(kind, layoutAt(system, index - 1))));
    isAsking.value = kind !== "layout";
    if (kind === "layout") opened.value = index;
  }
  function remove(index: number): void {
    building.setSystem(withoutStep(system, index));
    opened.value = null;
  }
  // Undo may have taken away the step that was open.
  const open = opened.value === null ? null : Math.min(opened.value, system.steps.length - 1);
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    if (open) list.current?.children[open]?.scrollIntoView({ block: "nearest" });
  }, [open]);
  return (
    <>
      <ol ref={list} class="build-steps">
        {system.steps.map((step, index) => (
          <li key={index}>
            <div class="build-line">
              <Button
                look="row"
                expanded={open === index}
                onPress={() => {
                  opened.value = open === index ? null : index;
                }}
              >
                <StepText wording={building.wording.value} system={system} index={index} />
              </Button>
              {index > 0 && <Remove label={t.removeStep(headingOf(system, index))} onPress={() => remove(index)} />}
            </div>
            {open === index && isLayout(step) && <LayoutForm building={building} index={index} />}
            {open === index && !isLayout(step) && (
              <Kinds
                wording={building.wording.value}
                system={system}
                index={index}
                onPick={(kind) => set(index, kind)}
              />
            )}
          </li>
        ))}
      </ol>
      <Next building={building} system={system} isAsking={isAsking} onPick={(kind) => set(system.steps.length, kind)} />
    </>
  );
}

interface StepProps {
  readonly wording: Wording;
  readonly system: System;
  readonly index: number;
}

function StepText({ wording, system, index }: StepProps): JSX.Element {
  const t = labWords().builder;
  const step = system.steps[index] ?? {};
  const stakes = stakesAt(system, index, wording);
  const pays = paysOfLayout(system, stakes, wording.rules);
  const isEmpty = totalOfBets(stakes) === 0;
  const what = isLayout(step) ? (isEmpty ? t.nothing : layoutText(wording, step)) : t.kinds[step];
  const chips = `${isLayout(step) ? outlayText(wording, pays) : ""} ${paysText(wording, pays)}`;
  return (
    <span>
      <b>{t.heading(headingOf(system, index))}</b>
      {what} <small>{isEmpty ? index === 0 && t.putChipsDown : chips}</small>
    </span>
  );
}
