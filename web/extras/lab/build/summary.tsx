import "../../../ui/controls/field.css";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { MOST } from "../../../../core/extras/lab/limits.ts";
import { isProblem } from "../../../../core/extras/lab/problem.ts";
import type { Stakes } from "../../../../core/extras/lab/setup.ts";
import { openingPays } from "../../../../core/extras/lab/steps/pays.ts";
import { fileOf, isBuilt } from "../../../../core/extras/lab/steps/strategy.ts";
import { LONGEST, type Strategy } from "../../../../core/extras/lab/strategy/format.ts";
import { cautionsOf } from "../../../../core/extras/lab/words/narration/cautions.ts";
import { readBack } from "../../../../core/extras/lab/words/narration/index.ts";
import { outlayText, paysText } from "../../../../core/extras/lab/words/narration/pays.ts";
import { LARGEST_BET } from "../../../../core/table/limits.ts";
import { linkTo } from "../../../route.ts";
import { Confirm } from "../../../ui/confirm.tsx";
import { Button, Buttons } from "../../../ui/controls/button.tsx";
import { openSheet } from "../../../ui/open-sheet.ts";
import { NumberBox } from "../editor/controls.tsx";
import { download } from "../files.tsx";
import { Cautions, cautionWords } from "../results/cautions.tsx";
import type { FiguresSoFar } from "../results/use-figures.ts";
import { isMine } from "../strategies/mine.ts";
import { titleOf, usualNameOf } from "../strategies/titles.ts";
import { labWords } from "../words.ts";
import type { Building } from "./building.ts";
import { whenWhole } from "./foot.tsx";

function saveFile(strategy: Strategy): void {
  const json = JSON.stringify({ $schema: linkTo("/strategy.schema.json"), ...fileOf(strategy) }, null, 2);
  download(`${strategy.name}.json`, "application/json", `${json}\n`);
}

export function ThrowAway({ building }: { building: Building }): JSX.Element {
  const t = labWords().builder;
  const ask = <Confirm title={t.throwAway} text={t.throwItAway} yes={t.throwAway} onYes={() => building.throwAway()} />;
  return <Button onPress={() => openSheet(ask)}>{t.throwAway}</Button>;
}

/** The strategy read back, the table that it is tried at, and its name. */
export function Summary({ building, figures }: { building: Building; figures: FiguresSoFar | null }): JSX.Element {
  const { builder: t, fields } = labWords();
  const { original } = building;
  const [strategy, setup] = [building.strategy.value, building.setup.value];
  const askToDelete = (own: Strategy): unknown =>
    openSheet(<Confirm title={titleOf(own)} text={t.forgetIt} yes={t.forget} onYes={() => building.delete()} />);
  return (
    <div class="build-summary">
      {!isProblem(strategy) && <ReadBack strategy={strategy} stakes={setup} />}
      {figures && !isProblem(strategy) && (
        <Cautions lines={cautionsOf(cautionWords(), strategy, setup, { ...figures, hourly: null })} />
      )}
      <div class="build-table">
        <span>
          {fields.min}
          <NumberBox
            label={fields.min}
            value={setup.rules.min}
            least={1}
            most={LARGEST_BET}
            onValue={(min) => building.setMin(min)}
          />
        </span>
        <span>
          {fields.chips}
          <NumberBox
            label={fields.chips}
            value={setup.chips}
            least={1}
            most={MOST.chips}
            onValue={(chips) => building.setChips(chips)}
          />
        </span>
      </div>
      <p class="aside">{t.triedOn(setup)}</p>
      <label class="field">
        <span>{t.name}</span>
        <input
          autocomplete="off"
          maxLength={LONGEST.name}
          placeholder={usualNameOf(building.draft.value, building.wording.value)}
          value={building.draft.value.name}
          onInput={({ currentTarget }) => building.rename(currentTarget.value)}
        />
      </label>
      <Buttons>
        <Button onPress={() => whenWhole(building, saveFile)}>{t.file}</Button>
        {building.isChanged.value && <ThrowAway building={building} />}
        {original && isMine(original) && <Button onPress={() => askToDelete(original)}>{t.forget}</Button>}
      </Buttons>
    </div>
  );
}

/** A list of rules is its own sentences, and a system's steps show their own outlay. */
function ReadBack({ strategy, stakes }: { strategy: Strategy; stakes: Stakes }): JSX.Element | null {
  const t = labWords().builder;
  const wording = { words: labWords(), rules: stakes.rules };
  const pays = useMemo(() => (isBuilt(strategy) ? null : openingPays(strategy, stakes)), [strategy, stakes]);
  if (pays?.outlay.most === 0) return null;
  const heading = pays ? t.withPoint : t.readBack;
  const lines = pays
    ? [outlayText(wording, pays), paysText(wording, pays)]
    : Object.values(readBack(wording, strategy)).flat();
  return (
    <section class="panel" aria-label={heading}>
      <h2>{heading}</h2>
      {lines.map((line, index) => (
        <p key={index}>{line}</p>
      ))}
    </section>
  );
}
