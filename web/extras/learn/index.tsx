import "./learn.css";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { DRILLS_PATH, lessonPath, PLAIN_GAMES_PATH } from "../../../core/extras/learn/addresses.ts";
import { nextLesson } from "../../../core/extras/learn/course.ts";
import { COMPARED, FIRST_PLAN, LESSON_IDS } from "../../../core/extras/learn/lessons.ts";
import type { LearnWords } from "../../../core/extras/learn/words/en/index.ts";
import { houseEdge } from "../../../core/games/casino-craps/edge.ts";
import { USUAL_RULES } from "../../../core/games/casino-craps/state.ts";
import { toNumber } from "../../../core/maths/fraction.ts";
import type { BetId } from "../../../core/table/table.ts";
import { go, path } from "../../route.ts";
import { type Bar, Bars } from "../../ui/chart/bars.tsx";
import { Link } from "../../ui/controls/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Chip } from "../../ui/pieces/chip.tsx";
import { Face } from "../../ui/pieces/dice.tsx";
import { Screen } from "../../ui/screen.tsx";
import { book, words } from "../../words/index.ts";
import { Lesson } from "./lesson.tsx";
import { PlainGames } from "./plain-games.tsx";
import { course } from "./questions.tsx";

const learnWords = book({
  en: async () => (await import("../../../core/extras/learn/words/en/index.ts")).learn,
  ja: async () => (await import("../../../core/extras/learn/words/ja/index.ts")).learn,
});

export const books = [learnWords];

export default function Learn(): JSX.Element | null {
  const t = learnWords();
  // Links from release 1.2.0 name a page of Learn that only led to the lab.
  const hasMoved = path.value === "/learn/own";
  useLayoutEffect(() => {
    if (hasMoved) go("/lab", "replaceState");
  }, [hasMoved]);
  if (hasMoved) return null;
  const lesson = LESSON_IDS.find((each) => lessonPath(each) === path.value);
  if (lesson) return <Lesson key={lesson} t={t} lesson={lesson} />;
  if (path.value === PLAIN_GAMES_PATH) return <PlainGames t={t.plainGames} />;
  return <Contents t={t} />;
}

function Contents({ t }: { t: LearnWords }): JSX.Element {
  const next = nextLesson(course.value);
  const lessons = LESSON_IDS.map((lesson, place) => {
    const tick = course.value.finished.includes(lesson) && <Icon name="tick" label={t.finished} />;
    return entry(lessonPath(lesson), t.lessons[lesson], <Face face={place + 1} />, tick);
  });
  return (
    <Screen title={t.title}>
      <div class="columns contents">
        <section class="panel stack">
          <p>{t.intro}</p>
          <Link look="action" to={next ? lessonPath(next) : FIRST_PLAN}>
            {next ? t.begin(LESSON_IDS.indexOf(next) + 1) : t.toPlan}
          </Link>
          <ol aria-label={t.all}>{lessons}</ol>
        </section>
        <div class="stack">
          <ul class="panel">
            {entry(DRILLS_PATH, { name: t.drills, line: t.drillsLine }, <Chip amount={18} />)}
            {entry(PLAIN_GAMES_PATH, { name: t.plainGames.title, line: t.plainGames.about }, <Chip amount={1} />)}
          </ul>
          <section class="panel stack">
            <h2>{t.costs}</h2>
            <Bars label={t.costs} bars={COMPARED.map(costOf)} />
          </section>
        </div>
      </div>
    </Screen>
  );
}

function entry(
  to: string,
  { name, line }: Record<"name" | "line", string>,
  mark: JSX.Element,
  tick?: JSX.Element | false,
): JSX.Element {
  return (
    <li key={to}>
      <Link look="row" to={to}>
        <span aria-hidden="true">{mark}</span>
        <p>
          <b>{name}</b> <small>{line}</small>
        </p>
        {tick}
      </Link>
    </li>
  );
}

/** What 100 staked on a bet costs, on average. */
function costOf(id: BetId): Bar {
  const cost = 100 * toNumber(houseEdge(USUAL_RULES, id));
  return { label: words().casino.bet(id), figure: cost.toFixed(2), solid: [0, cost] };
}
