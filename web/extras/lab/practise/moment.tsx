import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import {
  type Attempt,
  type Decision,
  type Marking,
  playerWith,
  tapped,
  verdictOn,
} from "../../../../core/extras/lab/plan/practice.ts";
import { reasonsText, verdictText } from "../../../../core/extras/lab/words/narration/practice.ts";
import type { Amounts } from "../../../../core/games/casino-craps/amounts.ts";
import { clearingSlip } from "../../../../core/games/casino-craps/betting.ts";
import { same } from "../../../../core/maths/same.ts";
import { isRefusal } from "../../../../core/refusal.ts";
import { ChipTray } from "../../../games/casino-craps/controls/chip-tray.tsx";
import { trayFor } from "../../../games/casino-craps/controls/chips.ts";
import { Felt, type FeltProps, MoreBets } from "../../../games/casino-craps/felt/felt.tsx";
import { Button } from "../../../ui/controls/button.tsx";
import { useFocus } from "../../../ui/hooks/use-focus.ts";
import { Icon } from "../../../ui/icon.tsx";
import { openSheet } from "../../../ui/open-sheet.ts";
import { Sheet } from "../../../ui/sheet.tsx";
import { say, sayRefusal } from "../../../ui/toast.tsx";
import { words } from "../../../words/index.ts";
import type { ChosenProps } from "../plan/linked.tsx";
import { Situation } from "./situation.tsx";

interface Props extends ChosenProps {
  readonly moment: Decision;
  readonly score: string;
  readonly onAnswer: (isRight: boolean) => void;
  readonly onNext: () => void;
}

/** One moment of a session, answered on the felt. */
export function AskedMoment({ moment, score, onAnswer, onNext, wording, strategy, ...chosen }: Props): JSX.Element {
  const [t, casino] = [chosen.t.practice, words().casino];
  const { table, before } = moment.now;
  const tray = useMemo(() => trayFor(table), [table]);
  const tool = useSignal<number | "down">(tray.inHand);
  /** The changes after each tap, for Undo. */
  const taps = useSignal<readonly Amounts[]>([]);
  const verdict = useSignal<Marking | null>(null);
  const action = useFocus<HTMLButtonElement>(verdict.value);
  const changes = (): Amounts => taps.value.at(-1) ?? {};
  const player = playerWith(moment, changes());

  function tap(id: string, held: string): void {
    const bets = tapped(moment, changes(), tool.value === "down" ? held : id, tool.value);
    if (isRefusal(bets)) return void sayRefusal(bets);
    say("");
    taps.value = [...taps.value, bets];
  }
  function clear(): void {
    taps.value = [...taps.value, clearingSlip(table, before)];
  }
  function answer(attempt: Attempt): void {
    say("");
    verdict.value = verdictOn(moment, attempt);
    onAnswer(verdict.value.isRight);
  }

  const felt = (): FeltProps => ({
    rules: table.rules,
    point: table.play.point,
    bets: playerWith(moment, changes()).bets,
    working: before.working,
    lit: Object.keys(verdict.value?.corrections ?? {}),
    ghost: verdict.value?.corrections,
    onTap: verdict.value ? undefined : tap,
  });
  const chips = (): JSX.Element => (
    <ChipTray tools={[...tray.chips, "down" as const]} inHand={tool.value} onPick={(picked) => (tool.value = picked)}>
      <button type="button" onClick={() => (taps.value = taps.value.slice(0, -1))}>
        <Icon name="undo" />
        {casino.undo}
      </button>
      <button type="button" onClick={clear}>
        <Icon name="close" />
        {casino.clear}
      </button>
    </ChipTray>
  );
  const mayLeave = strategy.rules.some((rule) => rule.do === "stop");
  const check = same(player.bets, before.bets) ? t.noChange : t.check;

  return (
    <div class="practise">
      <Situation t={t} moment={moment} chips={player.chips} score={score} />
      <Felt {...felt()} />
      <div role="status">
        {verdict.value && (
          <p class={`marking-slip ${verdict.value.isRight ? "" : "missed"}`}>
            <b>{verdictText(t, wording, verdict.value)}</b> {reasonsText(t, wording, strategy, verdict.value)}
          </p>
        )}
      </div>
      {!verdict.value && chips()}
      <div class="answers">
        {!verdict.value && <Button onPress={() => openSheet(<More felt={felt} chips={chips} />)}>{casino.more}</Button>}
        <Button look="action" changes element={action} onPress={verdict.value ? onNext : () => answer(changes())}>
          {verdict.value ? t.next : check}
        </Button>
        {!verdict.value && mayLeave && <Button onPress={() => answer("leave")}>{t.leave}</Button>}
      </div>
    </div>
  );
}

/** It takes functions, since an open sheet is drawn again only by the signals that it reads itself. */
function More({ felt, chips }: { felt: () => FeltProps; chips: () => JSX.Element }): JSX.Element {
  return (
    <Sheet title={words().casino.more} foot={chips()}>
      <MoreBets {...felt()} />
    </Sheet>
  );
}
