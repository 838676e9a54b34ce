import "./lab.css";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { BUILD_PATH } from "../../../core/extras/lab/addresses.ts";
import { QUESTIONS } from "../../../core/extras/lab/setup.ts";
import { go, path } from "../../route.ts";
import { Button, Buttons, Link } from "../../ui/controls/button.tsx";
import { Segments } from "../../ui/controls/field.tsx";
import { LanguageSwitch } from "../../ui/controls/language-switch.tsx";
import { Screen } from "../../ui/screen.tsx";
import { openSheet } from "../../ui/sheet.tsx";
import { Builder } from "./build/index.tsx";
import { type FormProps, LabForm, usable } from "./form.ts";
import { builderAddress } from "./link.ts";
import { Results } from "./results/results.tsx";
import { OwnRolls } from "./rolls.tsx";
import { Picker } from "./setup/picker.tsx";
import { Boxes, HouseRules } from "./setup/settings.tsx";
import { labWords } from "./words.ts";

export const books = [labWords];

export default function Lab(): JSX.Element | null {
  // Links from release 1.1.0 name Plain games as a tab of the lab.
  const hasMoved = new URLSearchParams(location.search).get("tab") === "games";
  useLayoutEffect(() => {
    if (hasMoved) go(`/learn/games${location.search}`, "replaceState");
  }, [hasMoved]);
  if (hasMoved) return null;
  return path.value.startsWith(BUILD_PATH) ? <Builder /> : <Page />;
}

function Page(): JSX.Element {
  const t = labWords();
  const form = useMemo(() => new LabForm(), []);
  useLayoutEffect(() => form.followAddress(), [form]);
  const hasRolls = form.hasRolls.value;
  const turn = (): void => {
    form.showRolls(!hasRolls);
    scrollTo(0, 0);
  };
  return (
    <Screen title={t.title}>
      <div class="lab stack">
        <div class="lab-asked stack">
          {hasRolls ? <h2>{t.rolls.heading}</h2> : <Questions form={form} />}
          <Boxes form={form} />
          <Buttons>
            <Button onPress={() => openSheet(<Picker form={form} />)}>{t.ticked(form.strategies.value.length)}</Button>
            <Link to={builderAddress(form.linked.value)}>{t.picker.new}</Link>
            <Button onPress={() => openSheet(<HouseRules form={form} />)}>{t.houseRules}</Button>
          </Buttons>
          <Button changes onPress={turn}>
            {hasRolls ? t.backToQuestions : t.rolls.heading}
          </Button>
          <LanguageSwitch />
        </div>
        <div class="stack">{hasRolls ? <OwnRolls form={form} /> : <Results form={form} />}</div>
      </div>
    </Screen>
  );
}

function Questions({ form }: FormProps): JSX.Element {
  const { ask, questions } = labWords();
  const { chips, goal = 2 * chips } = usable(form.setup.value);
  const options = QUESTIONS.map((each) => [each, each === "goal" ? questions.goal(goal) : questions[each]] as const);
  return <Segments label={ask} options={options} value={form.question.value} onPick={(each) => form.ask(each)} />;
}
