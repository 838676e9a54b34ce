import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { CasinoTable } from "../../../core/games/casino-craps/state.ts";
import { betsOpenUntil } from "../../../core/games/casino-craps/time-to-bet.ts";
import { Controls } from "../../table/controls/controls.tsx";
import { type Prompt, waitingPrompt } from "../../table/controls/prompt.ts";
import type { Session } from "../../table/session.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { openSheet } from "../../ui/open-sheet.ts";
import { useLoaded } from "../../ui/use-loaded.ts";
import { words } from "../../words/index.ts";
import { Arena } from "./arena.tsx";
import { Bettor } from "./bettor.ts";
import { coaching, hintFor } from "./coach.ts";
import { Felt, ON_THE_FELT } from "./felt.tsx";
import { useInTurn } from "./in-turn.ts";
import { Outlook } from "./outlook.tsx";
import { Tray } from "./tray.tsx";

/** The same query as the style sheet's half-table. */
const wideScreen = matchMedia("(min-width: 72em) and (min-height: 42em)");
const wide = signal(wideScreen.matches);
wideScreen.addEventListener("change", ({ matches }) => {
  wide.value = matches;
});

export function Board({ session }: { session: Session<CasinoTable> }): JSX.Element {
  const bettor = useMemo(() => new Bettor(session), [session]);
  return <CasinoBoard bettor={bettor} coach={bettor.playsStrategy.value ? <Strategy bettor={bettor} /> : undefined} />;
}

function Strategy({ bettor }: { bettor: Bettor }): JSX.Element | null {
  const play = useLoaded(() => import("../../lab/play.tsx"));
  return play ? <play.default bettor={bettor} /> : null;
}

interface Props {
  readonly bettor: Bettor;
  /** Stands in the coach's place, on every screen. A phone has room for about three short lines. */
  readonly coach?: ComponentChildren;
  /** Takes over the action button. One with no `act` holds the dice. */
  readonly prompt?: Prompt | undefined;
}

/** All that is under the seats, for a bettor that the caller holds. */
export function CasinoBoard({ bettor, coach, prompt }: Props): JSX.Element {
  const { session } = bettor;
  useEffect(() => bettor.remember(), [bettor]);
  return (
    <div class="board casino">
      <Arena scene={session.scene} session={session} />
      {coach === undefined ? <Coach bettor={bettor} /> : <div class="adviser">{coach}</div>}
      <Outlook bettor={bettor} />
      {wide.value && <HalfTable bettor={bettor} />}
      <Felt bettor={bettor} />
      <Foot bettor={bettor} prompt={prompt} />
    </div>
  );
}

function HalfTable({ bettor }: { bettor: Bettor }): JSX.Element | null {
  const centre = useLoaded(() => import("./centre.tsx"));
  if (!centre) return null;
  return (
    <>
      <centre.NumberBets bettor={bettor} />
      <centre.CentreBets bettor={bettor} />
    </>
  );
}

function hintOf({ me, tool, table }: Bettor): string | null {
  const t = words().casino;
  if (!me.value) return null;
  return typeof tool.value === "number" ? hintFor(t, table, me.value) : t.coach.tools[tool.value];
}

function Coach({ bettor }: { bettor: Bettor }): JSX.Element | null {
  const t = words().casino;
  const hint = useInTurn(() => hintOf(bettor));
  if (!hint || !coaching.value) return null;
  const turnOff = (): void => {
    coaching.value = false;
  };
  return (
    <div class="coach">
      <p>{hint}</p>
      <button type="button" class="icon" aria-label={t.coach.off} title={t.coach.off} onClick={turnOff}>
        <Icon name="close" />
      </button>
    </div>
  );
}

function promptOf({ session, table }: Bettor): Prompt {
  const t = words().casino;
  if (session.thrower()) return { label: t.roll, act: () => session.throw("roll"), throws: true };
  const me = session.me.value;
  if (me?.id === table.play.shooter) {
    return { label: t.rollIn(Math.max(1, Math.ceil((betsOpenUntil(table) - session.company.now.value) / 1000))) };
  }
  return me?.ready ? waitingPrompt(session) : { label: t.ready, act: () => session.bet({ ready: true }) };
}

function Foot({ bettor, prompt }: Props): JSX.Element {
  const t = words().casino;
  const hidden = Object.keys(bettor.me.value?.bets ?? {}).filter((id) => !ON_THE_FELT.test(id)).length;
  const more = (
    <button
      type="button"
      class="plain"
      onClick={() => openSheet(import("./more.tsx").then((module) => module.loadMore(bettor)))}
    >
      {t.more} {hidden > 0 && <span class="badge">{t.betsUp(hidden)}</span>}
    </button>
  );
  return (
    <Controls
      session={bettor.session}
      prompt={prompt ?? promptOf(bettor)}
      left={more}
      right={<Handy bettor={bettor} />}
      betsBetweenThrows
    >
      <Tray bettor={bettor} />
    </Controls>
  );
}

/** The shortcut most likely to be wanted now. */
function Handy({ bettor }: { bettor: Bettor }): JSX.Element {
  const t = words().casino;
  const me = bettor.me.value;
  const broke = me?.chips === 0 && Object.keys(me.bets).length === 0;
  const shortcut = (["press", "fullOdds"] as const).find((each) => Object.keys(bettor.amountsFor(each)).length > 0);
  const act = (): unknown => (broke ? bettor.session.move({ type: "rebuy" }) : bettor.use(shortcut ?? "clear"));
  const label = broke ? t.rebuy : t[shortcut ?? "clear"];
  return (
    <Button class={broke || shortcut ? "lit" : ""} changes onPress={act}>
      {label}
    </Button>
  );
}
