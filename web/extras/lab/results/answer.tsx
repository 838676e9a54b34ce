import type { JSX } from "preact";
import { multiplesAt } from "../../../../core/extras/lab/answers/odds.ts";
import { isRanked } from "../../../../core/extras/lab/answers/yardsticks.ts";
import type { Figures } from "../../../../core/extras/lab/figures/figures.ts";
import { sentenceOf } from "../../../../core/extras/lab/words/narration/answer.ts";
import { cautionsOf } from "../../../../core/extras/lab/words/narration/cautions.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { words } from "../../../words/index.ts";
import { titleOf } from "../strategies/titles.ts";
import { labWords } from "../words.ts";
import { Cautions, cautionWords } from "./cautions.tsx";
import { Picture } from "./picture.tsx";
import type { Findings, Running } from "./running.ts";

function titled({ experiment, figures }: Findings): Figures[] {
  const { ask, rules, strategies } = experiment;
  const titles = ask === "odds" ? multiplesAt(rules).map(labWords().multiple) : strategies.map(titleOf);
  return figures.map((each, place) => ({ ...each, name: titles[place] ?? each.name }));
}

interface Props {
  readonly findings: Findings | null;
  readonly running: Running;
  readonly sessions: number;
  readonly onAgain: () => void;
}

/** One sentence and one picture. */
export function Answer({ findings, running, sessions, onAgain }: Props): JSX.Element {
  const t = labWords();
  const figures = findings ? titled(findings) : [];
  const ranked = findings ? figures.filter((each) => isRanked(findings.experiment.ask, each)) : [];
  return (
    <section class="panel lab-answer" aria-label={t.results}>
      <p class="finding" role="status" aria-busy={running.state.value === "playing"}>
        {findings && sentenceOf(t.findings, findings.experiment, figures)}
      </p>
      {findings && ranked.length > 0 && <Picture setup={findings.experiment} ranked={ranked} />}
      {findings?.experiment.strategies.map((strategy, place) => {
        const own = figures[place];
        const lines = own ? cautionsOf(cautionWords(), strategy, findings.experiment, own) : [];
        return own && <Cautions key={place} of={own.name} lines={lines} />;
      })}
      <RunStatus running={running} sessions={sessions} onAgain={onAgain} />
    </section>
  );
}

/** Says nothing once all the sessions have been played. */
function RunStatus({ running, sessions, onAgain }: Omit<Props, "findings">): JSX.Element | null {
  const t = labWords();
  const [state, done] = [running.state.value, running.sessions.value];
  if (state === "done") return null;
  const text = {
    playing: t.playing(done, sessions),
    cancelled: t.stoppedAt(done, sessions),
    failed: words().notLoaded,
  };
  return (
    <div class="lab-run" data-state={state}>
      {state === "playing" && <progress aria-label={text.playing} value={done} max={sessions} />}
      <div>
        <small>{text[state]}</small>
        <Button changes onPress={state === "playing" ? () => running.cancel() : onAgain}>
          {state === "playing" ? words().cancel : t.runAgain}
        </Button>
      </div>
    </div>
  );
}
