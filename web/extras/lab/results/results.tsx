import "./results.css";
import type { JSX } from "preact";
import { figuresCsv } from "../../../../core/extras/lab/figures/csv.ts";
import type { Experiment } from "../../../../core/extras/lab/simulator/batch.ts";
import { linkTo } from "../../../route.ts";
import { frameUpTo } from "../../../ui/chart/chart.tsx";
import { Button } from "../../../ui/controls/button.tsx";
import { Copyable } from "../../../ui/copy.tsx";
import { downloadCsv } from "../files.tsx";
import type { LabForm } from "../form.ts";
import { Method } from "../setup/method.tsx";
import { labWords } from "../words.ts";
import { Answer } from "./answer.tsx";
import { Card } from "./card.tsx";
import type { Findings, Running } from "./running.ts";
import { keyOf, useRunning } from "./use-figures.ts";

/** The last experiment's figures stay while the next is played, but not once it has been cancelled. */
function shownOf({ findings: { value: findings }, state }: Running, experiment: Experiment): Findings | null {
  const isCurrent = findings && keyOf(findings.experiment) === keyOf(experiment);
  const shown = isCurrent ? { ...findings, experiment } : state.value === "playing" && findings;
  return shown || null;
}

export function Results({ form }: { form: LabForm }): JSX.Element {
  const t = labWords();
  const experiment = form.experiment.value;
  const running = useRunning(experiment, navigator.hardwareConcurrency);
  const shown = experiment && shownOf(running, experiment);
  const waitsForHourly = !shown?.hasHourly && shown?.experiment.ask === "odds";
  const link = linkTo(form.address.value);
  return (
    <>
      {experiment && (
        <Answer
          findings={waitsForHourly ? null : shown}
          running={running}
          sessions={experiment.sessions}
          onAgain={() => running.start(experiment)}
        />
      )}
      <div class="lab-details">
        {shown && <Cards form={form} findings={shown} />}
        <Method form={form} />
        <div class="lab-takeaways">
          <Copyable key={link} text={link} label={t.link} action={t.copyLink} share={{ url: link }} isRepeat />
          {shown?.hasHourly && (
            <Button onPress={() => downloadCsv("dicehall-lab.csv", figuresCsv(shown.figures))}>{t.download}</Button>
          )}
        </div>
      </div>
    </>
  );
}

function Cards({ form, findings }: { form: LabForm; findings: Findings }): JSX.Element {
  const { experiment, figures } = findings;
  // One scale for all, so that a wide fan looks wide.
  const highest = Math.max(experiment.chips * 1.2, ...figures.flatMap(({ fan }) => fan.map(({ p95 }) => p95)));
  const frame = frameUpTo(figures[0]?.fan.at(-1)?.throws ?? 1, highest);
  const shared = { form, setup: experiment, frame };
  return (
    <>
      {experiment.strategies.map((strategy, place) => {
        const own = figures[place];
        return own && <Card key={`${place} ${strategy.name}`} {...shared} strategy={strategy} figures={own} />;
      })}
    </>
  );
}
