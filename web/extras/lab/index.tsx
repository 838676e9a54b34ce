import "./lab.css";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { BUILD_PATH } from "../../../core/extras/lab/addresses.ts";
import { go, path } from "../../route.ts";
import { Button } from "../../ui/controls/button.tsx";
import { LanguageSwitch } from "../../ui/controls/language-switch.tsx";
import { Screen } from "../../ui/screen.tsx";
import { Builder } from "./build/index.tsx";
import { LabForm } from "./form.ts";
import { Results } from "./results/results.tsx";
import { OwnRolls } from "./rolls/rolls.tsx";
import { Boxes, Questions, SheetButtons } from "./setup/settings.tsx";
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
      <div class="lab">
        <div class="lab-asked">
          {hasRolls ? <h2>{t.rolls.heading}</h2> : <Questions form={form} />}
          <Boxes form={form} />
          <SheetButtons form={form} />
          <Button class="lab-rolls-link" changes onPress={turn}>
            {hasRolls ? t.backToQuestions : t.rolls.heading}
          </Button>
          <div class="lab-language">
            <LanguageSwitch />
          </div>
        </div>
        <div class="lab-found">{hasRolls ? <OwnRolls form={form} /> : <Results form={form} />}</div>
      </div>
    </Screen>
  );
}
