import type { JSX } from "preact";
import { type Figures, isPlayable, riskOf } from "../../../../core/extras/lab/figures/figures.ts";
import { share } from "../../../../core/extras/lab/figures/text.ts";
import { multiplesAt } from "../../../../core/extras/lab/multiples.ts";
import type { Question } from "../../../../core/extras/lab/setup.ts";
import type { Experiment } from "../../../../core/extras/lab/simulator/batch.ts";
import { cautionsOf, sentenceOf } from "../../../../core/extras/lab/words/narration/findings.ts";
import { signed } from "../../../../core/words/numbers.ts";
import { type Bar, Bars } from "../../../ui/chart/bars.tsx";
import { Key } from "../../../ui/chart/chart.tsx";
import { Button } from "../../../ui/controls/button.tsx";
import { words } from "../../../words/index.ts";
import { titleOf } from "../strategies/titles.ts";
import { cautionWords, labWords } from "../words.ts";
import { Cautions } from "./cautions.tsx";
import { EndingsBar, EndingsKey } from "./endings.tsx";
import type { Findings, Running } from "./running.ts";

function titled({ experiment, figures }: Findings): Figures[] {
  const { ask, rules, strategies } = experiment;
  const titles = ask === "odds" ? multiplesAt(rules).map(labWords().multiple) : strategies.map(titleOf);
  return figures.map((each, place) => ({ ...each, name: titles[place] ?? each.name }));
}

interface Props {
  readonly findings: Findings | null;
  readonly running: Running;
  readonly experiment: Experiment;
}

/** One sentence and one picture. */
export function Answer({ findings, running, experiment }: Props): JSX.Element {
  const t = labWords();
  const figures = findings ? titled(findings) : [];
  const ranked = figures.filter(isPlayable);
  return (
    <section class="panel stack lab-answer" aria-label={t.results}>
      <p class="finding" role="status" aria-busy={running.state.value === "playing"}>
        {findings && sentenceOf(t.findings, findings.experiment, figures)}
      </p>
      {findings && ranked.length > 0 && <Picture ask={findings.experiment.ask} ranked={ranked} />}
      {findings?.experiment.strategies.map((strategy, place) => {
        const own = figures[place];
        const lines = own ? cautionsOf(cautionWords(), strategy, findings.experiment, own) : [];
        return own && <Cautions key={place} of={own.name} lines={lines} />;
      })}
      <RunStatus running={running} experiment={experiment} />
    </section>
  );
}

function barOf(ask: Question, figures: Figures): Bar {
  const { name: label, hand, reached } = figures;
  if (ask === "goal") return { label, figure: share(reached ?? 0), solid: [0, reached ?? 0] };
  if (ask !== "shooters") return { label, figure: share(riskOf(figures)), drawing: <EndingsBar figures={figures} /> };
  const figure = labWords().between(signed(hand.p5), signed(hand.p95));
  return { label, figure, outer: [hand.p5, hand.p95], inner: [hand.p25, hand.p75], mark: 0 };
}

/** A bar for each strategy, of what the question asks. */
function Picture({ ask, ranked }: { ask: Question; ranked: readonly Figures[] }): JSX.Element {
  const { pictures } = labWords();
  const showsEndings = ask === "lasts" || ask === "odds";
  const caption = showsEndings ? pictures.endings : pictures[ask];
  return (
    <figure class="stack">
      <figcaption class="aside">{caption}</figcaption>
      <Bars label={caption} most={1} bars={ranked.map((each) => barOf(ask, each))} />
      {showsEndings && <EndingsKey all={ranked} />}
      {ask === "shooters" && <Key names={pictures.hands} />}
    </figure>
  );
}

/** Says nothing once all the sessions have been played. */
function RunStatus({ running, experiment }: Omit<Props, "findings">): JSX.Element | null {
  const t = labWords();
  const [state, { sessions }] = [running.state.value, experiment];
  if (state === "done") return null;
  const done = running.findingsOf(experiment)?.sessions ?? 0;
  const text = {
    playing: t.playing(done, sessions),
    cancelled: t.stoppedAt(done, sessions),
    failed: words().notLoaded,
  };
  return (
    <div class="lab-run" data-state={state}>
      {state === "playing" && <progress aria-label={text.playing} value={done} max={sessions} />}
      <div class="lab-line">
        <small>{text[state]}</small>
        <Button changes onPress={() => (state === "playing" ? running.cancel() : running.start(experiment))}>
          {state === "playing" ? words().cancel : t.runAgain}
        </Button>
      </div>
    </div>
  );
}
