import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Attempt, type Marking, mark, playerWith, tapped } from "../../../../core/extras/lab/plan/practice.ts";
import type { WalkedThrow } from "../../../../core/extras/lab/walk.ts";
import { markingText } from "../../../../core/extras/lab/words/narration/practice.ts";
import type { Amounts } from "../../../../core/games/casino-craps/amounts.ts";
import { clearingSlip } from "../../../../core/games/casino-craps/betting.ts";
import { same } from "../../../../core/maths/same.ts";
import { isRefusal } from "../../../../core/refusal.ts";
import { trayFor } from "../../../games/casino-craps/controls/chip-tray.tsx";
import { Felt, type FeltProps } from "../../../games/casino-craps/felt/felt.tsx";
import { Button } from "../../../ui/controls/button.tsx";
import { useFocus } from "../../../ui/hooks.ts";
import { openSheet } from "../../../ui/sheet.tsx";
import { say, sayRefusal } from "../../../ui/toast.tsx";
import { words } from "../../../words/index.ts";
import { EditTray, MoreSheet, type TrayProps } from "../tray.tsx";
import { Situation, Slip } from "./situation.tsx";
import type { Walk } from "./walk.ts";

/** One throw of a session, whose bets the player makes on the felt. */
export function Asked({ walk, now }: { walk: Walk; now: WalkedThrow }): JSX.Element {
  const { subject, past, place } = walk;
  const { t, strategy } = subject;
  const { table, before } = now;
  const { chips, inHand } = useMemo(() => trayFor(table), [table]);
  const tool = useSignal<number | "down">(inHand);
  /** The changes after each tap, for Undo. */
  const taps = useSignal<readonly Amounts[]>([]);
  const marking = useSignal<Marking | null>(null);
  const action = useFocus<HTMLButtonElement>(marking.value);
  const changes = (): Amounts => taps.value.at(-1) ?? {};
  const player = playerWith(now, changes());

  function tap(id: string, held: string): void {
    const bets = tapped(now, changes(), tool.value === "down" ? held : id, tool.value);
    if (isRefusal(bets)) return void sayRefusal(bets);
    say("");
    taps.value = [...taps.value, bets];
  }
  function answer(attempt: Attempt): void {
    say("");
    marking.value = mark(past, now, attempt);
    walk.score(marking.value.isRight);
  }

  const felt = (): FeltProps => ({
    rules: table.rules,
    point: table.play.point,
    bets: playerWith(now, changes()).bets,
    working: before.working,
    lit: Object.keys(marking.value?.corrections ?? {}),
    ghost: marking.value?.corrections,
    onTap: marking.value ? undefined : tap,
  });
  const tray = (): TrayProps => ({
    chips,
    inHand: tool.value,
    onPick: (picked) => (tool.value = picked),
    onUndo: taps.value.length > 0 ? () => (taps.value = taps.value.slice(0, -1)) : undefined,
    onClear: () => (taps.value = [...taps.value, clearingSlip(table, before)]),
  });
  const more = <MoreSheet current={() => ({ felt: felt(), tray: tray() })} />;
  const next = (): void => walk.moveTo({ place: place + 1 });
  const isOpen = !marking.value;
  const mayLeave = strategy.rules.some((rule) => rule.do === "stop");
  const check = same(player.bets, before.bets) ? t.noChange : t.check;

  return (
    <div class="practise">
      <Situation walk={walk} chips={player.chips} />
      <Felt {...felt()} />
      <Slip lines={marking.value ? [markingText(subject, marking.value)] : []} isMiss={!marking.value?.isRight} />
      {isOpen && <EditTray {...tray()} />}
      <div class="buttons answers">
        {isOpen && <Button onPress={() => openSheet(more)}>{words().casino.more}</Button>}
        <Button look="action" changes element={action} onPress={isOpen ? () => answer(changes()) : next}>
          {isOpen ? check : t.next}
        </Button>
        {isOpen && mayLeave && <Button onPress={() => answer("leave")}>{t.leave}</Button>}
      </div>
    </div>
  );
}
