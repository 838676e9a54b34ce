import type { JSX } from "preact";
import { isProblem } from "../../../../core/extras/lab/problem.ts";
import { QUESTIONS } from "../../../../core/extras/lab/questions.ts";
import { USUAL_SETUP } from "../../../../core/extras/lab/setup.ts";
import type { LabForm } from "../form.ts";
import { labWords } from "../words.ts";

export function Questions({ form }: { form: LabForm }): JSX.Element {
  const t = labWords();
  const setup = form.setup.value;
  const { chips, goal = 2 * chips } = isProblem(setup) ? USUAL_SETUP : setup;
  return (
    <fieldset class="lab-questions" aria-label={t.ask}>
      {QUESTIONS.map((question) => (
        <button
          key={question}
          type="button"
          aria-pressed={question === form.question.value}
          onClick={() => form.ask(question)}
        >
          {question === "goal" ? t.questions.goal(goal) : t.questions[question]}
        </button>
      ))}
    </fieldset>
  );
}
