import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { MOST } from "../../../../core/extras/lab/limits.ts";
import { isProblem } from "../../../../core/extras/lab/problem.ts";
import type { Stakes } from "../../../../core/extras/lab/setup.ts";
import { pointPays } from "../../../../core/extras/lab/steps/pays.ts";
import { fileOf } from "../../../../core/extras/lab/steps/read.ts";
import { LONGEST, type Strategy } from "../../../../core/extras/lab/strategy/format.ts";
import { cautionsOf } from "../../../../core/extras/lab/words/narration/findings.ts";
import { readBack } from "../../../../core/extras/lab/words/narration/index.ts";
import { outlayText, paysText } from "../../../../core/extras/lab/words/narration/layout.ts";
import { LARGEST_BET } from "../../../../core/table/limits.ts";
import { linkTo } from "../../../route.ts";
import { Button, Buttons } from "../../../ui/controls/button.tsx";
import { Confirm, openSheet } from "../../../ui/sheet.tsx";
import { download } from "../files.tsx";
import { Cautions, cautionWords } from "../results/cautions.tsx";
import type { FiguresSoFar } from "../results/use-figures.ts";
import { isMine } from "../strategies/mine.ts";
import { titleOf, usualNameOf } from "../strategies/titles.ts";
import { labWords } from "../words.ts";
import type { Building } from "./building.ts";
import { NumberField } from "./controls.tsx";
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
    <div class="build-summary stack">
      {!isProblem(strategy) && <ReadBack strategy={strategy} stakes={setup} />}
      {figures && !isProblem(strategy) && (
        <Cautions lines={cautionsOf(cautionWords(), strategy, setup, { ...figures, hourly: null })} />
      )}
      <div class="build-numbers">
        <NumberField
          label={fields.min}
          value={setup.rules.min}
          most={LARGEST_BET}
          onValue={(min) => building.setTable("min", min)}
        />
        <NumberField
          label={fields.chips}
          value={setup.chips}
          most={MOST.chips}
          onValue={(chips) => building.setTable("chips", chips)}
        />
      </div>
      <p class="aside">{t.triedOn(setup)}</p>
      <label class="field">
        <span>{t.name}</span>
        <input
          autocomplete="off"
          maxLength={LONGEST.name}
          placeholder={usualNameOf(building.draft.value, building.wording.value)}
          value={building.draft.value.name}
          onInput={({ currentTarget }) => building.type("name", currentTarget.value)}
        />
      </label>
      <label>
        {t.about}
        <textarea
          class="lab-text"
          rows={3}
          maxLength={LONGEST.about}
          value={building.draft.value.about ?? ""}
          onInput={({ currentTarget }) => building.type("about", currentTarget.value)}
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

function ReadBack({ strategy, stakes }: { strategy: Strategy; stakes: Stakes }): JSX.Element {
  const t = labWords().builder;
  const wording = { words: labWords(), rules: stakes.rules };
  const pays = useMemo(() => pointPays(strategy, stakes), [JSON.stringify(strategy.rules), stakes]);
  return (
    <section class="panel" aria-label={t.readBack}>
      <h2>{t.readBack}</h2>
      {Object.values(readBack(wording, strategy))
        .flat()
        .map((line, index) => (
          <p key={index}>{line}</p>
        ))}
      {pays.outlay.most > 0 && (
        <small class="aside">
          {t.heading(t.withPoint)}
          {outlayText(wording, pays)} {paysText(wording, pays)}
        </small>
      )}
    </section>
  );
}
