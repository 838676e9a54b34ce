// The screens between drills, and what the browser keeps from one drill to the next.

import type { JSX } from "preact";
import { DRILL_PATH, DRILLS_PATH, LEARN_PATH } from "../../../../core/extras/learn/addresses.ts";
import {
  DRILL_LENGTH,
  type Drill,
  drawDrill,
  progressOf,
  readDrill,
} from "../../../../core/extras/learn/drills/drill.ts";
import { DRILL_FAMILIES, type DrillFamily, MINIMUMS } from "../../../../core/extras/learn/drills/questions.ts";
import { bestTime, readScores } from "../../../../core/extras/learn/drills/scores.ts";
import { receiptOf } from "../../../../core/extras/learn/words/drills-narration.ts";
import type { DrillWords } from "../../../../core/extras/learn/words/en/drills.ts";
import { count } from "../../../../core/words/numbers.ts";
import { go } from "../../../route.ts";
import { kept } from "../../../storage.ts";
import { Button, Link } from "../../../ui/controls/button.tsx";
import { Segments } from "../../../ui/controls/field.tsx";
import { useStart } from "../../../ui/hooks.ts";
import { Terms } from "../../../ui/lists.tsx";
import { Screen } from "../../../ui/screen.tsx";
import { say } from "../../../ui/toast.tsx";
import { words } from "../../../words/index.ts";

export const scores = kept("drills", readScores);

/** The drill under way, or the last that was finished. */
export const savedDrill = kept("drill", readDrill);

export function startDrill(): void {
  savedDrill.value = { ...drawDrill(scores.peek(), Math.random), toBeat: bestTime(scores.peek()) };
}

const MINIMUM_NAMES = MINIMUMS.map((min) => [min, `${min}`] as const);

/** Before a drill: which bets, at what minimum, and the scores to beat. */
export function Chooser({ t }: { t: DrillWords }): JSX.Element {
  const { families, min } = scores.value;
  const best = bestTime(scores.value);
  const familyNames = DRILL_FAMILIES.map((family) => [family, t.family[family]] as const);
  const left = savedDrill.value?.answers.length ? progressOf(savedDrill.value).left.length : 0;

  function start(): void {
    startDrill();
    go(DRILL_PATH);
  }
  function toggle(family: DrillFamily): void {
    const chosen = DRILL_FAMILIES.filter((each) => families.includes(each) !== (each === family));
    if (chosen.length > 0) scores.value = { ...scores.value, families: chosen };
    else say(t.keepOne);
  }
  function pickMinimum(picked: number): void {
    scores.value = { ...scores.value, min: picked };
  }

  return (
    <Screen title={t.title}>
      <div class="columns drills">
        <section class="panel stack">
          <p>{t.intro(DRILL_LENGTH)}</p>
          <Segments label={t.families} options={familyNames} value={families} onPick={toggle} />
          <Segments label={t.minimum} options={MINIMUM_NAMES} value={min} onPick={pickMinimum} />
          <p class="aside">{t.houseRules}</p>
          <Button look="action" onPress={start}>
            {t.start}
          </Button>
          {left > 0 && <Link to={DRILL_PATH}>{t.goOn(DRILL_LENGTH - left, DRILL_LENGTH)}</Link>}
        </section>
        <div class="panel stack">
          <Figures t={t} time={[t.bestTime, best ? t.seconds(best) : "–"]} />
          <p class="aside">{t.timesWhy}</p>
          <Link to={LEARN_PATH}>{t.lessons}</Link>
        </div>
      </div>
    </Screen>
  );
}

/** The streaks, and a time with its name. */
function Figures({ t, time }: { t: DrillWords; time: readonly [name: string, value: string] }): JSX.Element {
  const { streak, longest } = scores.value;
  return <Terms class="drill-figures" terms={[time, [t.streak, count(streak)], [t.longest, count(longest)]]} />;
}

/** After a drill: how it went, and the receipt of each miss. */
export function Summary({ t, drill }: { t: DrillWords; drill: Drill }): JSX.Element {
  const { questions, toBeat = Infinity } = drill;
  const { missed, ms } = progressOf(drill);
  const action = useStart<HTMLButtonElement>();
  const praise = ms < toBeat ? t.newBest : t.clean;
  return (
    <Screen title={t.title} back={DRILLS_PATH}>
      <div class="columns drills">
        <section class="panel stack">
          <h2>{missed.length > 0 ? t.finished(questions.length - missed.length, questions.length) : praise}</h2>
          <Figures t={t} time={[t.time, t.seconds(ms)]} />
          <Button look="action" element={action} onPress={startDrill}>
            {t.again}
          </Button>
          <Link to={DRILLS_PATH}>{t.change}</Link>
        </section>
        {missed.length > 0 && (
          <section class="panel">
            <h3>{t.misses}</h3>
            <ul class="rows">
              {missed.map((question, place) => (
                <li key={place}>{receiptOf(words().casino, question)}</li>
              ))}
            </ul>
          </section>
        )}
      </div>
    </Screen>
  );
}
