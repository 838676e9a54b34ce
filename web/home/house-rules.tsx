import "../sheets/sheets.css";
import type { Signal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { CHIPS, CLOCK } from "../../core/table/limits.ts";
import type { GameId } from "../../core/table/table.ts";
import { DICE_KINDS, type RuleValue } from "../../core/table/table.ts";
import { count, readCount } from "../../core/words/numbers.ts";
import { LISTED, LISTINGS, loadGuide } from "../games/index.ts";
import type { Choice, Guide } from "../games/page-game.ts";
import { words } from "../words/index.ts";
import type { Wishes } from "./open.ts";

type Props = { readonly wishes: Signal<Wishes> };

export async function loadHouseRules(): Promise<ComponentType<Props>> {
  const loading = LISTED.map(async (game) => [game, await loadGuide(game)] as const);
  const guides = await Promise.all(loading);
  return ({ wishes }) => <HouseRules wishes={wishes} guides={guides} />;
}

function tableChoices(): Choice[] {
  const t = words().sheets.houseRules;
  return [
    { rule: "dice", label: t.dice, usual: "fair", values: DICE_KINDS.map((kind) => [kind, t.diceKinds[kind]]) },
    {
      rule: "chips",
      label: t.chips,
      usual: CHIPS.usual,
      values: [100, 1000, 10_000, CHIPS.most].map((n) => [n, count(n)]),
    },
    {
      rule: "clock",
      label: t.clock,
      usual: CLOCK.usual,
      values: [15, 30, 60, 120, 0].map((n) => [n, n ? words().secondsLeft(n) : t.noClock]),
    },
  ];
}

function HouseRules({ wishes, guides }: Props & { guides: (readonly [GameId, Guide])[] }): JSX.Element {
  const { rules, dice } = wishes.value;
  const wish = (change: object): void => {
    wishes.value = { ...wishes.value, ...change };
  };
  return (
    <div class="house-rules">
      {tableChoices()
        .filter(({ rule }) => rule !== "clock" || dice !== "entered")
        .map((choice) => (
          <Chooser key={choice.rule} choice={choice} onPick={(value) => wish({ [choice.rule]: value })} />
        ))}
      {guides
        .filter(([, guide]) => guide.choices().length > 0)
        .map(([game, guide]) => (
          <fieldset key={game}>
            <legend>{words().games[game].name}</legend>
            {guide.choices().map((choice) => (
              <Chooser
                key={choice.rule}
                choice={{ ...choice, usual: LISTINGS[game].rules?.[choice.rule] ?? choice.usual }}
                onPick={(value) => wish({ rules: { ...rules, [game]: { ...rules?.[game], [choice.rule]: value } } })}
              />
            ))}
          </fieldset>
        ))}
    </div>
  );
}

function Chooser({
  choice: { label, usual, values },
  onPick,
}: {
  choice: Choice;
  onPick: (value: RuleValue) => void;
}): JSX.Element {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: either branch is its control
    <label class="field">
      <span>{label}</span>
      {values ? (
        <select onChange={({ currentTarget }) => onPick(values[currentTarget.selectedIndex]?.[0] ?? usual)}>
          {values.map(([value, name]) => (
            <option key={value} selected={value === usual}>
              {name}
            </option>
          ))}
        </select>
      ) : (
        // What is not a number goes to the table as typed, which says what it takes.
        <input
          inputMode="numeric"
          defaultValue={`${usual}`}
          onInput={({ currentTarget: { value } }) => onPick(readCount(value) ?? value)}
        />
      )}
    </label>
  );
}
