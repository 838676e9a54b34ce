import "./drills.css";
import type { JSX } from "preact";
import { DRILLS_PATH } from "../../../../core/extras/learn/addresses.ts";
import { type Drill, progressOf } from "../../../../core/extras/learn/drills/drill.ts";
import { receiptOf } from "../../../../core/extras/learn/words/drills-narration.ts";
import type { DrillWords } from "../../../../core/extras/learn/words/en/drills.ts";
import { count } from "../../../../core/words/numbers.ts";
import { Button, Link } from "../../../ui/controls/button.tsx";
import { useStart } from "../../../ui/hooks.ts";
import { Terms } from "../../../ui/lists.tsx";
import { Screen } from "../../../ui/screen.tsx";
import { words } from "../../../words/index.ts";
import { scores, startDrill } from "./saved.ts";

export function Summary({ t, drill }: { t: DrillWords; drill: Drill }): JSX.Element {
  const { questions, toBeat = Infinity } = drill;
  const { missed, ms } = progressOf(drill);
  const { streak, longest } = scores.value;
  const action = useStart<HTMLButtonElement>();
  const praise = ms < toBeat ? t.newBest : t.clean;
  return (
    <Screen title={t.title} back={DRILLS_PATH}>
      <div class="drills">
        <section class="panel stack">
          <h2>{missed.length > 0 ? t.finished(questions.length - missed.length, questions.length) : praise}</h2>
          <Terms
            class="drill-figures"
            terms={[
              [t.time, t.seconds(ms)],
              [t.streak, count(streak)],
              [t.longest, count(longest)],
            ]}
          />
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
