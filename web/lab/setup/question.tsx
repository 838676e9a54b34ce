import "../../ui/controls/field.css";
import "./setup.css";
import type { JSX } from "preact";
import { USUAL_SETUP } from "../../../core/lab/setup.ts";
import { readCount } from "../../../core/words/numbers.ts";
import { Button, Buttons } from "../../ui/controls/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { openSheet } from "../../ui/open-sheet.ts";
import type { Bench } from "../bench.ts";
import { labWords } from "../words.ts";
import { Box, Fault } from "./box.tsx";
import { HouseRules } from "./house-rules.tsx";
import { Picker } from "./picker.tsx";

/** The few things that a newcomer must say. The answer follows by itself. */
export function Question({ bench }: { bench: Bench }): JSX.Element {
  const t = labWords();
  const hasRolls = bench.tab.value === "rolls";
  const ticked = bench.strategies.value.length;
  return (
    <section class="lab-question">
      <h2>{hasRolls ? t.rolls.heading : t.question(readCount(bench.typed.value.chips ?? "") ?? USUAL_SETUP.chips)}</h2>
      <div class="lab-boxes">
        <Box bench={bench} field="chips" />
        <Box bench={bench} field="min" />
        {!hasRolls && <Box bench={bench} field={bench.lengthIn.value} />}
      </div>
      <Buttons>
        <Button onPress={() => openSheet(<Picker bench={bench} />)}>
          <Icon name="tick" />
          {t.ticked(ticked)}
        </Button>
        <Button onPress={() => openSheet(<HouseRules bench={bench} />)}>
          <Icon name="sliders" />
          {t.houseRules}
        </Button>
      </Buttons>
      <Fault bench={bench} />
      {ticked === 0 && <p>{t.tickOne}</p>}
    </section>
  );
}
