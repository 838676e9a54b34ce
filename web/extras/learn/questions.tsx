import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { lessonPath } from "../../../core/extras/learn/addresses.ts";
import { readCourse, withFinished } from "../../../core/extras/learn/course.ts";
import { FIRST_PLAN, LESSON_IDS, type LessonId } from "../../../core/extras/learn/lessons.ts";
import type { LearnWords } from "../../../core/extras/learn/words/en/index.ts";
import type { Quiz } from "../../../core/extras/learn/words/en/lessons.ts";
import { kept } from "../../storage.ts";
import { Button } from "../../ui/controls/button.tsx";
import { useFocus, useStart } from "../../ui/hooks.ts";
import { Icon } from "../../ui/icon.tsx";

export const course = kept("learn", readCourse);

interface Props {
  readonly t: LearnWords;
  readonly lesson: LessonId;
  /** The steps behind the learner. A question has two: its right answer, and Next once the reason has been read. */
  readonly done: number;
  readonly onNext: () => void;
  /** Forgets the lesson's table, and goes on to an address or else begins again. */
  readonly onFinish: (address?: string) => void;
}

/** The questions that end a lesson. The last right answer finishes it. */
export function Questions({ t, lesson, done, onNext, onFinish }: Props): JSX.Element | null {
  const { quiz } = t.lessons[lesson];
  const place = Math.min(Math.floor(done / 2), quiz.length - 1);
  const isSolved = done > 2 * place;
  const isFinished = isSolved && place === quiz.length - 1;
  const next = LESSON_IDS[LESSON_IDS.indexOf(lesson) + 1];
  const [onward, onwardLabel] = next ? [lessonPath(next), t.onTo(t.lessons[next].name)] : [FIRST_PLAN, t.toPlan];
  const action = useFocus<HTMLButtonElement>(isSolved);
  useEffect(() => {
    if (isFinished) course.value = withFinished(course.value, lesson);
  }, [isFinished]);

  const question = quiz[place];
  if (!question) return null;
  return (
    <section class="panel stack quiz" key={place}>
      <p class="aside">{quiz.length > 1 ? t.question(place + 1, quiz.length) : t.check}</p>
      <Question t={t} quiz={question} isSolved={isSolved} onRight={onNext} />
      {isSolved && (
        <Button look="action" element={action} onPress={isFinished ? () => onFinish(onward) : onNext}>
          {isFinished ? onwardLabel : t.next}
        </Button>
      )}
      {isFinished && <Button onPress={() => onFinish()}>{t.again}</Button>}
    </section>
  );
}

interface QuestionProps {
  readonly t: LearnWords;
  readonly quiz: Quiz;
  readonly isSolved: boolean;
  readonly onRight: () => void;
}

function Question({ t, quiz: { ask, right, wrong, why }, isSolved, onRight }: QuestionProps): JSX.Element {
  const [rightAt] = useState(() => Math.floor(Math.random() * (wrong.length + 1)));
  const [tried, setTried] = useState<readonly number[]>([]);
  const heading = useStart<HTMLHeadingElement>();
  const options = wrong.toSpliced(rightAt, 0, [right, why]);
  const [, whyNot] = options[tried.at(-1) ?? -1] ?? [];
  return (
    <>
      <h2 ref={heading} tabIndex={-1}>
        {ask}
      </h2>
      <div class="stack">
        {options.map(([answer], option) => {
          const isRight = option === rightAt;
          const isTried = isRight ? isSolved : tried.includes(option);
          const pick = isRight ? onRight : () => setTried([...tried, option]);
          return (
            <Button key={option} pressed={isRight && isSolved} onPress={isSolved ? undefined : pick}>
              {isTried && <Icon name={isRight ? "tick" : "close"} />} {answer}
            </Button>
          );
        })}
      </div>
      <p role="status" data-tone={isSolved ? undefined : "lose"}>
        {isSolved ? t.isRight(why) : whyNot && t.isWrong(whyNot)}
      </p>
    </>
  );
}
