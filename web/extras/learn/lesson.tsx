import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { LEARN_PATH } from "../../../core/extras/learn/addresses.ts";
import { readBookmarks, readUpToIn12, scriptOf, tasksDone, tasksOf } from "../../../core/extras/learn/course.ts";
import { LESSON_TABLE, type LessonId, type Task } from "../../../core/extras/learn/lessons.ts";
import type { LearnWords } from "../../../core/extras/learn/words/en/index.ts";
import type { CasinoTable } from "../../../core/games/casino-craps/state.ts";
import { newTable } from "../../../core/local/opening.ts";
import { accepted } from "../../../core/refusal.ts";
import { Bettor } from "../../games/casino-craps/bettor.ts";
import { CasinoBoard } from "../../games/casino-craps/board.tsx";
import casinoCraps from "../../games/casino-craps/index.ts";
import { usualName } from "../../name.ts";
import { sessionAt, tables } from "../../pages/here/tables.ts";
import { go } from "../../route.ts";
import { kept } from "../../storage.ts";
import type { Prompt } from "../../table/controls/prompt.ts";
import type { Session } from "../../table/session.ts";
import { TableView } from "../../table/view.tsx";
import { useLoaded } from "../../ui/hooks.ts";
import { Reload } from "../../ui/message.tsx";
import { Questions } from "./questions.tsx";
import { Teacher } from "./teacher.tsx";

interface Props {
  readonly t: LearnWords;
  readonly lesson: LessonId;
}

const keyOf = (lesson: LessonId): string => `lesson.${lesson}`;

/** How far each lesson has been read. Bets and throws are in the log of the lesson's table, but Next is no move. */
const bookmarks = kept("lesson-bookmarks", readBookmarks);

async function openLesson(lesson: LessonId): Promise<Bettor> {
  const [key, script] = [keyOf(lesson), scriptOf(lesson)];
  const table = await tables.find(key, () => newTable(LESSON_TABLE, { names: [usualName()] }, key));
  const session: Session<CasinoTable> = await sessionAt<CasinoTable>(casinoCraps, accepted(table), {
    script: () => script[session.table.throws] ?? [],
  });
  return new Bettor(session);
}

export function Lesson(props: Props): JSX.Element {
  const [attempt, setAttempt] = useState(0);
  return <Attempt key={attempt} {...props} onRestart={() => setAttempt(attempt + 1)} />;
}

/** A lesson's tasks at the felt, and then its questions. */
function Attempt({ t, lesson, onRestart }: Props & { readonly onRestart: () => void }): JSX.Element | null {
  const bettor = useLoaded(() => openLesson(lesson));
  const tasks = useMemo(() => tasksOf(lesson), [lesson]);
  // Another tab has finished the lesson, and put its table away.
  const isGone = bettor?.session.live.status.value === "gone";
  useEffect(() => {
    if (isGone) onRestart();
  }, [isGone]);
  if (!bettor) return bettor === null ? <Reload /> : null;

  async function finish(address?: string): Promise<void> {
    await tables.discard(keyOf(lesson));
    if (address) go(address, "replaceState");
    else onRestart();
  }

  const { session } = bettor;
  const { table } = session;
  const bookmark = bookmarks.value[lesson];
  const readUpTo =
    bookmark?.table === table.id ? bookmark.readUpTo : readUpToIn12(tasks, table, session.scene.past.value);
  const done = tasksDone(tasks, table, readUpTo);
  const task = tasks[done];
  function goOn(): void {
    bookmarks.value = { ...bookmarks.value, [lesson]: { table: table.id, readUpTo: done + 1 } };
  }
  const prompts: Record<Task["type"], Prompt | undefined> = {
    read: { label: t.next, act: goOn },
    bet: { label: t.tapSpot },
    roll: undefined,
  };
  const says: Readonly<Record<string, string>> = t.lessons[lesson].says;
  return (
    <TableView session={session} title={t.lessons[lesson].name} back={LEARN_PATH} head={null}>
      {task ? (
        <CasinoBoard
          bettor={bettor}
          coach={<Teacher t={t} bettor={bettor} task={task} done={done / tasks.length} text={says[task.name] ?? ""} />}
          prompt={prompts[task.type]}
        />
      ) : (
        <Questions t={t} lesson={lesson} done={done - tasks.length} onNext={goOn} onFinish={finish} />
      )}
    </TableView>
  );
}
