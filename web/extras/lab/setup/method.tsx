import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { isProblem } from "../../../../core/extras/lab/problem.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Terms } from "../../../ui/lists.tsx";
import type { LabForm } from "../form.ts";
import { labWords } from "../words.ts";
import { Box, PaceChoice } from "./box.tsx";

const TERMS = ["ranOut", "lasts", "outlay", "bring", "hourly", "edge", "error"] as const;

/** How the figures are made, and what they mean. */
export function Method({ form }: { form: LabForm }): JSX.Element {
  const t = labWords();
  const details = useRef<HTMLDetailsElement>(null);
  const setup = form.setup.value;
  const holdsFault = isProblem(setup) && (setup.field === "sessions" || setup.field === "pace");
  useEffect(() => {
    if (holdsFault && details.current) details.current.open = true;
  }, [holdsFault]);
  return (
    <details ref={details} class="lab-method">
      <summary>{t.method}</summary>
      <div class="stack">
        <p class="aside">{t.sameDice}</p>
        <div class="lab-boxes">
          <Box form={form} field="sessions" />
          <Box form={form} field="seed" />
          <PaceChoice form={form} />
        </div>
        <Button onPress={() => form.newDice()}>{t.newDice}</Button>
        <Terms class="facts aside" terms={TERMS.map((term) => [t[term], t.meanings[term]])} />
      </div>
    </details>
  );
}
