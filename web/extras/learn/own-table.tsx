import "./own-table.css";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { LEARN_PATH } from "../../../core/extras/learn/addresses.ts";
import type { LearnWords } from "../../../core/extras/learn/words/en/index.ts";
import { isWhole } from "../../../core/maths/whole.ts";
import { CHIPS } from "../../../core/table/limits.ts";
import { readCount } from "../../../core/words/numbers.ts";
import { openHere } from "../../pages/here/tables.ts";
import { go } from "../../route.ts";
import { usualSettings } from "../../setup/usual.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Field } from "../../ui/controls/field.tsx";
import { Screen } from "../../ui/screen.tsx";
import { Costs } from "./costs.tsx";
import { firstPlanAddress } from "./plan-address.ts";

interface Stakes {
  readonly chips: number;
  readonly min: number;
}

const SUGGESTED = { chips: "300", min: "15" };

/** The stakes, or what is wrong with them. */
function readStakes(t: LearnWords, bankroll: string, minimum: string): Stakes | string {
  const chips = readCount(bankroll.trim() || SUGGESTED.chips);
  const min = readCount(minimum.trim() || SUGGESTED.min);
  if (!isWhole(chips, CHIPS.least, CHIPS.most)) return t.badBankroll(CHIPS.most);
  return isWhole(min, 1, chips) ? { chips, min } : t.badMinimum(chips);
}

/** Where the lessons lead: the learner's own bankroll and minimum, in the lab or at a table. */
export function OwnTable({ t }: { t: LearnWords }): JSX.Element {
  const [bankroll, minimum] = [useSignal(""), useSignal("")];
  const read = readStakes(t, bankroll.value, minimum.value);
  const stakes = typeof read === "string" ? undefined : read;

  const play = ({ chips, min }: Stakes): unknown =>
    openHere({ ...usualSettings("casino-craps"), clock: 0, chips, rules: { min } });

  return (
    <Screen title={t.own} back={LEARN_PATH}>
      <div class="own-table">
        <section class="panel stack">
          <p>{t.ownIntro}</p>
          <Field label={t.bankroll} text={bankroll} placeholder={SUGGESTED.chips} numeric />
          <Field label={t.minimum} text={minimum} placeholder={SUGGESTED.min} numeric />
          <p class="aside" role="status">
            {typeof read === "string" ? <b data-tone="lose">{read}</b> : t.covers(Math.floor(read.chips / read.min))}
          </p>
          <Button look="action" onPress={stakes && (() => go(firstPlanAddress(stakes.chips, stakes.min)))}>
            {t.toPlan}
          </Button>
          <Button onPress={stakes && (() => go(`/lab?chips=${stakes.chips}&min=${stakes.min}`))}>{t.toLab}</Button>
          <Button onPress={stakes && (() => play(stakes))}>{t.toTable}</Button>
        </section>
        <Costs t={t} />
      </div>
    </Screen>
  );
}
