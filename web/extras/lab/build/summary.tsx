// What a draft comes to, and what can be done with it.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { isPlayable, riskOf } from "../../../../core/extras/lab/figures/figures.ts";
import { average, share } from "../../../../core/extras/lab/figures/text.ts";
import { MOST } from "../../../../core/extras/lab/limits.ts";
import { isProblem } from "../../../../core/extras/lab/problem.ts";
import { pointPays } from "../../../../core/extras/lab/steps/pays.ts";
import { fileOf } from "../../../../core/extras/lab/steps/read.ts";
import { LONGEST, type Strategy } from "../../../../core/extras/lab/strategy/format.ts";
import { cautionsOf } from "../../../../core/extras/lab/words/narration/findings.ts";
import { readBack } from "../../../../core/extras/lab/words/narration/index.ts";
import { outlayText, paysText } from "../../../../core/extras/lab/words/narration/layout.ts";
import { LARGEST_BET } from "../../../../core/table/limits.ts";
import { linkTo } from "../../../route.ts";
import { Button, Buttons } from "../../../ui/controls/button.tsx";
import { TextBox } from "../../../ui/controls/field.tsx";
import { Terms } from "../../../ui/lists.tsx";
import { Confirm, openSheet } from "../../../ui/sheet.tsx";
import { say } from "../../../ui/toast.tsx";
import { download } from "../files.tsx";
import { Cautions } from "../results/cautions.tsx";
import type { FiguresSoFar } from "../results/running.ts";
import { isMine } from "../strategies/mine.ts";
import { titleOf, usualNameOf } from "../strategies/titles.ts";
import { cautionWords, labWords } from "../words.ts";
import type { Building, BuildingProps } from "./building.ts";
import { NumberField } from "./controls.tsx";

type Props = BuildingProps & { readonly figures: FiguresSoFar | null };

function saveFile(strategy: Strategy): void {
  const json = JSON.stringify({ $schema: linkTo("/strategy.schema.json"), ...fileOf(strategy) }, null, 2);
  download(`${strategy.name}.json`, "application/json", `${json}\n`);
}

export function ThrowAway({ building }: BuildingProps): JSX.Element {
  const t = labWords().builder;
  const ask = <Confirm title={t.throwAway} text={t.throwItAway} yes={t.throwAway} onYes={() => building.throwAway()} />;
  return <Button onPress={() => openSheet(ask)}>{t.throwAway}</Button>;
}

/** The strategy read back, the table that it is tried at, and its name. */
export function Summary({ building, figures }: Props): JSX.Element {
  const { builder: t, fields } = labWords();
  const { original } = building;
  const { name, about = "" } = building.draft.value;
  const [strategy, setup] = [building.strategy.value, building.setup.value];
  const askToDelete = (own: Strategy): unknown =>
    openSheet(<Confirm title={titleOf(own)} text={t.forgetIt} yes={t.forget} onYes={() => building.delete()} />);
  const tableField = (field: "min" | "chips", value: number, most: number): JSX.Element => (
    <NumberField label={fields[field]} value={value} most={most} onValue={(to) => building.setTable(field, to)} />
  );
  return (
    <div class="build-summary stack">
      {!isProblem(strategy) && <ReadBack building={building} strategy={strategy} />}
      {figures && !isProblem(strategy) && (
        <Cautions lines={cautionsOf(cautionWords(), strategy, setup, { ...figures, hourly: null })} />
      )}
      <div class="lab-boxes">
        {tableField("min", setup.rules.min, LARGEST_BET)}
        {tableField("chips", setup.chips, MOST.chips)}
      </div>
      <p class="aside">{t.triedOn(setup)}</p>
      <TextBox
        label={t.name}
        maxLength={LONGEST.name}
        placeholder={usualNameOf(building.draft.value, building.wording.value)}
        value={name}
        onType={(text) => building.type("name", text)}
      />
      <TextBox
        label={t.about}
        rows={3}
        maxLength={LONGEST.about}
        value={about}
        onType={(text) => building.type("about", text)}
      />
      <Buttons>
        <Button onPress={() => whenWhole(building, saveFile)}>{t.file}</Button>
        {building.isChanged.value && <ThrowAway building={building} />}
        {original && isMine(original) && <Button onPress={() => askToDelete(original)}>{t.forget}</Button>}
      </Buttons>
    </div>
  );
}

function ReadBack({ building, strategy }: BuildingProps & { strategy: Strategy }): JSX.Element {
  const t = labWords().builder;
  const [wording, stakes] = [building.wording.value, building.setup.value];
  const lines = Object.values(readBack(wording, strategy)).flat();
  const pays = useMemo(() => pointPays(strategy, stakes), [JSON.stringify(strategy.rules), stakes]);
  return (
    <section class="panel stack" aria-label={t.readBack}>
      <h2>{t.readBack}</h2>
      {lines.map((line, index) => (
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

/** Passes the strategy to `use`, or says what is wrong with it or with a field. */
function whenWhole(building: Building, use: (strategy: Strategy) => void): void {
  const { builder: t, findings } = labWords();
  const wrong = document.querySelector<HTMLInputElement>(".build input[aria-invalid=true]");
  const strategy = building.strategy.value;
  wrong?.focus();
  if (wrong) say(wrong.title);
  else if (!isProblem(strategy)) use(strategy);
  else say(!building.isText.value && strategy.problem === "noBets" ? t.needsBet : findings.problem(strategy));
}

/** What the foot says in place of figures, if there can be none. */
function lackText({ strategy, isText }: Building, figures: FiguresSoFar | null): string {
  const t = labWords();
  const read = strategy.value;
  if (!isProblem(read)) return figures && !isPlayable(figures) ? t.notPlayable : "";
  if (isText.value) return t.builder.needsMending;
  return read.problem === "noBets" ? t.builder.needsBet : t.findings.problem(read);
}

/** The figures and Save stay in view, whatever is being changed. A figure that is yet to come shows as dots. */
export function Foot({ building, figures }: Props): JSX.Element {
  const t = labWords();
  const lack = lackText(building, figures);
  const hourly = figures?.hourly;
  const facts = [
    [figures?.leftBehind ? t.builder.risk : t.ranOut, figures && share(riskOf(figures))],
    [building.setup.value.goal ? t.reached : t.ahead, figures && share(figures.reached ?? figures.ahead)],
    [t.hourly, hourly === undefined ? null : hourly === null ? "–" : average(hourly)],
  ];
  return (
    <div class="lab-line build-foot">
      {lack ? <p class="aside">{lack}</p> : <Terms class="lab-figures" terms={facts} isBusy={!figures} />}
      <Button look="action" changes onPress={() => whenWhole(building, (whole) => building.save(whole))}>
        {t.builder.save}
      </Button>
    </div>
  );
}
