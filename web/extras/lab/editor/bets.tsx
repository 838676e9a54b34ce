// A rule's bets are chosen on the felt.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { MOST } from "../../../../core/extras/lab/limits.ts";
import { PLACEABLE } from "../../../../core/extras/lab/steps/format.ts";
import { betsNamed, GROUPS } from "../../../../core/extras/lab/strategy/bets.ts";
import type { Wording } from "../../../../core/extras/lab/words/narration/layout.ts";
import { nameText } from "../../../../core/extras/lab/words/narration/rules.ts";
import { layoutOf } from "../../../../core/games/casino-craps/layout.ts";
import { Felt, MoreBets } from "../../../games/casino-craps/felt/felt.tsx";
import { Button } from "../../../ui/controls/button.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { closeSheet, openSheet } from "../../../ui/open-sheet.ts";
import { Sheet } from "../../../ui/sheet.tsx";
import { say } from "../../../ui/toast.tsx";
import { labWords } from "../words.ts";

interface Props {
  readonly wording: Wording;
  readonly label: string;
  readonly chosen: readonly string[];
  /** It is one bet, and no list or group. */
  readonly isOne?: boolean;
  readonly onChoose: (names: string[]) => void;
}

export const BetsButton = ({ text, ...props }: Props & { readonly text: string }): JSX.Element => (
  <Button
    look="bare"
    class="hole choice"
    label={`${props.label}: ${text}`}
    onPress={() => openSheet(<Chooser {...props} />)}
  >
    {text}
  </Button>
);

function Chooser({ wording, chosen, isOne, onChoose }: Props): JSX.Element {
  const { editor: t, done } = labWords();
  const names = useSignal(chosen);
  const layout = layoutOf(wording.rules);

  function toggle(name: string): void {
    const had = names.value;
    const next = isOne ? [name] : had.includes(name) ? had.filter((each) => each !== name) : [...had, name];
    if (next.length > MOST.bets) return void say(t.mostBets(MOST.bets));
    names.value = next;
    // A rule needs a bet, so the last stays until another is chosen.
    if (next.length > 0) onChoose(next);
    if (isOne) closeSheet();
  }

  const felt = {
    rules: wording.rules,
    bets: {},
    lit: betsNamed(layout, names.value).map(([id]) => id),
    offers: () => true,
    onTap: toggle,
  };
  const buttons = (offered: readonly string[]): JSX.Element[] =>
    offered.map((name) => (
      <Button key={name} pressed={names.value.includes(name)} onPress={() => toggle(name)}>
        {nameText(wording, name)}
      </Button>
    ));
  const foot = !isOne && (
    <div class="bet-chooser">
      <div class="add">
        {names.value.map((name) => (
          <Button key={name} class="lit" label={t.remove(nameText(wording, name))} onPress={() => toggle(name)}>
            {nameText(wording, name)} <Icon name="close" />
          </Button>
        ))}
      </div>
      <Button look="action" onPress={names.value.length > 0 ? closeSheet : undefined}>
        {names.value.length > 0 ? done : t.chooseBet}
      </Button>
    </div>
  );
  return (
    <Sheet title={isOne ? t.chooseBet : t.chooseBets} foot={foot}>
      <Felt {...felt} wide={false} />
      {!isOne && <div class="add">{buttons(GROUPS.filter((group) => betsNamed(layout, [group]).length > 0))}</div>}
      <details>
        <summary>{t.oddsAndCome}</summary>
        <div class="add">{buttons([...layout.keys()].filter((id) => !PLACEABLE.includes(id)))}</div>
      </details>
      <MoreBets {...felt} />
    </Sheet>
  );
}
