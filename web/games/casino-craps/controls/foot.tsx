import "./controls.css";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { same } from "../../../../core/maths/same.ts";
import { Controls } from "../../../table/controls/controls.tsx";
import type { Prompt } from "../../../table/controls/prompt.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { openSheet } from "../../../ui/sheet.tsx";
import { words } from "../../../words/index.ts";
import type { Bettor } from "../bettor.ts";
import { isBehindMore } from "../felt/view.ts";
import { viewOf } from "../taps.tsx";
import { ChipTray } from "./chip-tray.tsx";
import { promptOf } from "./prompt.ts";

interface Props {
  readonly bettor: Bettor;
  readonly prompt: Prompt | undefined;
  /** The centre's bets are on the table, and not behind More. */
  readonly hasCentre: boolean;
}

export function Foot({ bettor, prompt, hasCentre }: Props): JSX.Element {
  const warnedAt = useSignal(-1);
  return (
    <Controls
      session={bettor.session}
      prompt={prompt ?? promptOf(bettor, warnedAt)}
      left={<More bettor={bettor} hasCentre={hasCentre} />}
      right={<Handy bettor={bettor} />}
      betsBetweenThrows
    >
      <Tray bettor={bettor} />
    </Controls>
  );
}

function More({ bettor, hasCentre }: Omit<Props, "prompt">): JSX.Element {
  const t = words().casino;
  const { layout, bets, ghost = {}, lit = [] } = viewOf(bettor);
  const hidden = (ids: readonly string[]): number => ids.filter((id) => isBehindMore(layout, id, hasCentre)).length;
  const up = hidden(Object.keys(bets));
  const open = (): unknown =>
    openSheet(
      import("../sheets/more.tsx").then(({ MoreSheet }) => (
        <MoreSheet bettor={bettor} tray={<Tray bettor={bettor} />} />
      )),
    );
  return (
    <button
      type="button"
      class={`plain ${hidden([...lit, ...Object.keys(ghost)]) > 0 ? "lit" : ""}`}
      data-place="more"
      onClick={open}
    >
      {t.more} {up > 0 && <small>{t.betsUp(up)}</small>}
    </button>
  );
}

/** The shortcut that is most likely to be wanted now, for the button at the right of the action button. */
function handiest(bettor: Bettor): [label: string, act: () => unknown] | undefined {
  const t = words();
  const { session, rules, context } = bettor;
  const me = bettor.me.value;
  if (me?.ready && me.id !== bettor.table.play.shooter) return [t.casino.notReady, () => session.bet({ ready: false })];
  const isShort = (me?.chips ?? 0) < Math.max(rules.min ?? 1, context.chip);
  if (isShort && bettor.mayRebuy) return [t.rebuy, () => session.move({ type: "rebuy" })];
  // A lesson or a strategy lights what it wants by itself.
  if (bettor.steer.value) return;
  const shortcut = (["press", "fullOdds"] as const).find((each) => Object.keys(bettor.amountsFor(each)).length > 0);
  return shortcut && [t.casino[shortcut], () => bettor.use(shortcut)];
}

/** Once pressed, this button takes on no other meaning until the next throw or bet, so a second tap does no harm. */
function Handy({ bettor }: { bettor: Bettor }): JSX.Element {
  const pressed = useSignal<{ label: string; leaving: unknown } | null>(null);
  const state = (): unknown => [bettor.table.throws, bettor.me.value?.id, bettor.me.value?.bets];
  const handy = handiest(bettor);
  const [next, act] = handy ?? [words().casino.clear, () => bettor.use("clear")];
  const isSpent = !bettor.me.value?.ready && same(pressed.value?.leaving, state());
  const label = isSpent ? (pressed.value?.label ?? next) : next;
  function press(): void {
    act();
    pressed.value = { label, leaving: state() };
  }
  return (
    <Button class={handy && label === next ? "lit" : ""} onPress={label === next ? press : undefined}>
      {label}
    </Button>
  );
}

function Tray({ bettor }: { bettor: Bettor }): JSX.Element {
  const t = words().casino;
  return (
    <ChipTray tools={[...bettor.chips, "down", "info"]} inHand={bettor.tool.value} onPick={(tool) => bettor.pick(tool)}>
      <button type="button" onClick={() => bettor.undo()}>
        <Icon name="undo" />
        {t.undo}
      </button>
      <button type="button" onClick={() => bettor.use("repeat")}>
        <Icon name="repeat" />
        {t.repeat}
      </button>
    </ChipTray>
  );
}
