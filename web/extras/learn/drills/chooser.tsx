import "./drills.css";
import type { JSX } from "preact";
import { DRILL_PATH, LEARN_PATH } from "../../../../core/extras/learn/addresses.ts";
import { DRILL_LENGTH, progressOf } from "../../../../core/extras/learn/drills/drill.ts";
import { DRILL_FAMILIES, type DrillFamily, MINIMUMS } from "../../../../core/extras/learn/drills/questions.ts";
import { bestTime } from "../../../../core/extras/learn/drills/scores.ts";
import type { DrillWords } from "../../../../core/extras/learn/words/en/drills.ts";
import { count } from "../../../../core/words/numbers.ts";
import { go } from "../../../route.ts";
import { Button, Link } from "../../../ui/controls/button.tsx";
import { Segments } from "../../../ui/controls/field.tsx";
import { Terms } from "../../../ui/lists.tsx";
import { Screen } from "../../../ui/screen.tsx";
import { say } from "../../../ui/toast.tsx";
import { savedDrill, scores, startDrill } from "./saved.ts";

/** Before a drill: which bets, at what minimum, and the scores to beat. */
export function Chooser({ t }: { t: DrillWords }): JSX.Element {
  const { families, min, streak, longest } = scores.value;
  const best = bestTime(scores.value);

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
      <div class="drills">
        <section class="panel stack">
          <p>{t.intro(DRILL_LENGTH)}</p>
          <fieldset class="segments">
            <legend>{t.families}</legend>
            {DRILL_FAMILIES.map((family) => (
              <button
                key={family}
                type="button"
                aria-pressed={families.includes(family)}
                onClick={() => toggle(family)}
              >
                {t.family[family]}
              </button>
            ))}
          </fieldset>
          <Segments
            label={t.minimum}
            options={MINIMUMS.map((each) => [each, count(each)] as const)}
            value={min}
            onPick={pickMinimum}
          />
          <p class="aside">{t.houseRules}</p>
          <Button look="action" onPress={start}>
            {t.start}
          </Button>
          {left > 0 && <Link to={DRILL_PATH}>{t.goOn(DRILL_LENGTH - left, DRILL_LENGTH)}</Link>}
        </section>
        <div class="panel stack">
          <Terms
            class="drill-figures"
            terms={[
              [t.streak, count(streak)],
              [t.longest, count(longest)],
              [t.bestTime, best ? t.seconds(best) : "–"],
            ]}
          />
          <p class="aside">{t.timesWhy}</p>
          <Link to={LEARN_PATH}>{t.lessons}</Link>
        </div>
      </div>
    </Screen>
  );
}
