import "./contents.css";
import type { ComponentChildren, JSX } from "preact";
import { DRILLS_PATH, lessonPath, PLAIN_GAMES_PATH } from "../../../core/extras/learn/addresses.ts";
import { nextLesson } from "../../../core/extras/learn/course.ts";
import { COMPARED, FIRST_PLAN, LESSON_IDS, type LessonId } from "../../../core/extras/learn/lessons.ts";
import type { LearnWords } from "../../../core/extras/learn/words/en/index.ts";
import { houseEdge } from "../../../core/games/casino-craps/edge.ts";
import { USUAL_RULES } from "../../../core/games/casino-craps/state.ts";
import { toNumber } from "../../../core/maths/fraction.ts";
import { Link } from "../../ui/controls/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Chip } from "../../ui/pieces/chip.tsx";
import { Face } from "../../ui/pieces/dice.tsx";
import { Screen } from "../../ui/screen.tsx";
import { words } from "../../words/index.ts";
import { course } from "./saved.ts";

const numberOf = (lesson: LessonId): number => LESSON_IDS.indexOf(lesson) + 1;

export function Contents({ t }: { t: LearnWords }): JSX.Element {
  const next = nextLesson(course.value);
  return (
    <Screen title={t.title}>
      <div class="contents">
        <section class="panel stack lessons">
          <p>{t.intro}</p>
          <Link look="action" to={next ? lessonPath(next) : FIRST_PLAN}>
            {next ? t.begin(numberOf(next)) : t.toPlan}
          </Link>
          <ol aria-label={t.all}>
            {LESSON_IDS.map((lesson) => (
              <Entry
                key={lesson}
                to={lessonPath(lesson)}
                {...t.lessons[lesson]}
                mark={<Face face={numberOf(lesson)} />}
              >
                {course.value.finished.includes(lesson) && <Icon name="tick" label={t.finished} />}
              </Entry>
            ))}
          </ol>
        </section>
        <ul class="panel">
          <Entry to={DRILLS_PATH} name={t.drills} line={t.drillsLine} mark={<Chip amount={18} />} />
          <Entry to={PLAIN_GAMES_PATH} name={t.plainGames.title} line={t.plainGames.about} mark={<Chip amount={1} />} />
        </ul>
        <Costs t={t} />
      </div>
    </Screen>
  );
}

interface EntryProps {
  readonly to: string;
  readonly name: string;
  readonly line: string;
  readonly mark: JSX.Element;
  readonly children?: ComponentChildren;
}

function Entry({ to, name, line, mark, children }: EntryProps): JSX.Element {
  return (
    <li>
      <Link look="row" to={to}>
        <span aria-hidden="true">{mark}</span>
        <p>
          <b>{name}</b> <small>{line}</small>
        </p>
        {children}
      </Link>
    </li>
  );
}

const COSTS = COMPARED.map((id) => ({ id, cost: 100 * toNumber(houseEdge(USUAL_RULES, id)) }));
const DEAREST = Math.max(...COSTS.map(({ cost }) => cost));

/** The lessons' bets side by side, to take away. */
function Costs({ t }: { t: LearnWords }): JSX.Element {
  return (
    <section class="panel costs">
      <h2>{t.costs}</h2>
      <dl>
        {COSTS.map(({ id, cost }) => (
          <div key={id}>
            <dt>{words().casino.bet(id)}</dt>
            <dd style={{ "--share": cost / DEAREST }}>{cost.toFixed(2)}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
