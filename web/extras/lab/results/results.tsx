import "./results.css";
import type { ComponentChildren, JSX } from "preact";
import { figuresCsv } from "../../../../core/extras/lab/figures/csv.ts";
import { linkTo } from "../../../route.ts";
import { frameUpTo } from "../../../ui/chart/chart.tsx";
import { Buttons } from "../../../ui/controls/button.tsx";
import { Copyable } from "../../../ui/copy.tsx";
import { DownloadCsv } from "../files.tsx";
import type { FormProps } from "../form.ts";
import type { Linked } from "../link.ts";
import { Method } from "../setup/settings.tsx";
import { labWords } from "../words.ts";
import { Answer } from "./answer.tsx";
import { Card } from "./card.tsx";
import { type Findings, useRunning } from "./running.ts";

export function Results({ form }: FormProps): JSX.Element {
  const t = labWords();
  const experiment = form.experiment.value;
  const running = useRunning(experiment, navigator.hardwareConcurrency);
  // The last experiment's figures stay while the next is played, but not once it has been cancelled.
  const last = running.state.value === "playing" ? running.findings.value : null;
  const shown = experiment && (running.findingsOf(experiment) ?? last);
  const waitsForHourly = !shown?.hasHourly && shown?.experiment.ask === "odds";
  const link = linkTo(form.address.value);
  return (
    <>
      {experiment && <Answer findings={waitsForHourly ? null : shown} running={running} experiment={experiment} />}
      <div class="stack lab-details">
        {shown && cardsOf(shown, form.linked.value)}
        <Method form={form} />
        <Buttons>
          <Copyable key={link} text={link} label={t.link} action={t.copyLink} share={{ url: link }} isRepeat />
          {shown?.hasHourly && <DownloadCsv name="dicehall-lab.csv" csv={() => figuresCsv(shown.figures)} />}
        </Buttons>
      </div>
    </>
  );
}

function cardsOf({ experiment, figures }: Findings, linked: Linked): ComponentChildren {
  // One scale for all, so that a wide fan looks wide.
  const highest = Math.max(experiment.chips * 1.2, ...figures.flatMap(({ fan }) => fan.map(({ p95 }) => p95)));
  const frame = frameUpTo(figures[0]?.fan.at(-1)?.throws ?? 1, highest);
  const shared = { linked, setup: experiment, frame };
  return experiment.strategies.map((strategy, place) => {
    const own = figures[place];
    return own && <Card key={`${place} ${strategy.name}`} {...shared} strategy={strategy} figures={own} />;
  });
}
