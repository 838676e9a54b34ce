import "./steps.css";
import { signal, useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { MOST } from "../../../../core/extras/lab/limits.ts";
import type { Roll } from "../../../../core/extras/lab/rolls/roll.ts";
import type { Setup, Stakes } from "../../../../core/extras/lab/setup.ts";
import { SessionDice } from "../../../../core/extras/lab/simulator/session-dice.ts";
import type { Strategy } from "../../../../core/extras/lab/strategy/format.ts";
import { type WalkedThrow, walk } from "../../../../core/extras/lab/walk.ts";
import { THROWS } from "../../../../core/games/casino-craps/settle.ts";
import type { Faces } from "../../../../core/maths/dice.ts";
import { Button, Buttons } from "../../../ui/controls/button.tsx";
import { Sheet } from "../../../ui/sheet.tsx";
import { titleOf } from "../strategies/titles.ts";
import { labWords } from "../words.ts";
import { ThrowView } from "./throw.tsx";

/** Plays only as far as is asked for, since the table's own rules are slow. */
function lazily(throws: Iterator<WalkedThrow, void>): (place: number) => WalkedThrow | undefined {
  const played: WalkedThrow[] = [];
  return (place) => {
    while (played.length <= place) {
      const { value } = throws.next();
      if (!value) break;
      played.push(value);
    }
    return played[place];
  };
}

interface Props {
  readonly strategy: Strategy;
  readonly stakes: Stakes & Pick<Setup, "goal">;
  readonly throws: readonly Faces[];
  /** The throws as they were written down, which may be without their faces. */
  readonly written?: readonly Roll[];
  readonly children?: ComponentChildren;
}

/** One session a throw at a time, with the rule behind each bet. */
export function StepThrough({ strategy, stakes, throws, written, children }: Props): JSX.Element {
  const t = labWords().steps;
  const length = Math.min(throws.length, MOST.steps);
  const [throwAt, place] = useMemo(() => [lazily(walk(strategy, stakes, throws)), signal(0)] as const, [throws]);
  const walked = throwAt(place.value);

  function mover(to: number): (() => void) | undefined {
    if (to < 0 || to >= length || (!walked && to > place.value)) return;
    return () => {
      place.value = to;
    };
  }

  const foot = (
    <div class="step-controls">
      <label class="step-slider">
        {t.at(place.value + 1, length)}
        <input
          type="range"
          min={1}
          max={length}
          value={place.value + 1}
          onInput={({ currentTarget }) => mover(currentTarget.valueAsNumber - 1)?.()}
        />
      </label>
      <Buttons>
        <Button onPress={mover(place.value - 1)}>{t.previous}</Button>
        <Button look="action" onPress={mover(place.value + 1)}>
          {t.next}
        </Button>
      </Buttons>
    </div>
  );
  return (
    <Sheet title={titleOf(strategy)} foot={foot}>
      {children}
      {!walked && <p>{t.reached}</p>}
      {walked && <ThrowView strategy={strategy} walked={walked} hasFaces={written?.[place.value]?.faces !== null} />}
    </Sheet>
  );
}

/** The experiment's own sessions, on the dice that its figures came from. */
export function SessionStepThrough({ strategy, setup }: { strategy: Strategy; setup: Setup }): JSX.Element {
  const t = labWords().steps;
  const session = useSignal(0);
  const throws = useMemo(() => {
    const dice = new SessionDice(setup.seed, MOST.steps);
    dice.start(session.value);
    const length = Math.min(
      MOST.steps,
      setup.shooters ? dice.lengthOf(setup.shooters, setup.rules.crapless) : setup.throws,
    );
    return Array.from(dice.upTo(length).subarray(0, length), (place) => THROWS[place] ?? []);
  }, [session.value]);
  return (
    <StepThrough strategy={strategy} stakes={setup} throws={throws}>
      <div class="step-session">
        {t.session(session.value + 1)}
        <Button onPress={() => session.value++}>{t.another}</Button>
      </div>
    </StepThrough>
  );
}
