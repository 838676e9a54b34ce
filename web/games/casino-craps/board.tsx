import "./board.css";
import { computed, useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useContext, useMemo } from "preact/hooks";
import type { CasinoTable } from "../../../core/games/casino-craps/state.ts";
import type { ThrowBeat } from "../../../core/table/beats.ts";
import { playerOf } from "../../../core/table/table.ts";
import { isolated } from "../../../core/words/call.ts";
import { count } from "../../../core/words/numbers.ts";
import type { Scene } from "../../stage/scene.ts";
import type { Prompt } from "../../table/controls/prompt.ts";
import { isPacked } from "../../table/players/seats.tsx";
import type { Session } from "../../table/session.ts";
import { Fetched } from "../../ui/fetched.tsx";
import { useLoaded } from "../../ui/hooks.ts";
import { colourOf } from "../../ui/pieces/player.tsx";
import { words } from "../../words/index.ts";
import { Adviser } from "./adviser.ts";
import { Bettor } from "./bettor.ts";
import { Coach } from "./controls/coach.tsx";
import { Foot } from "./controls/foot.tsx";
import { Upright } from "./felt/upright.tsx";
import { isWide, paidThrow, resultsOf, viewAt } from "./felt/view.ts";
import { Outlook } from "./stick/outlook.tsx";
import { ReplayedThrow, Stick } from "./stick/stick.tsx";
import { viewOf } from "./taps.tsx";

export function Board({ session }: { session: Session<CasinoTable> }): JSX.Element {
  const bettor = useMemo(() => new Bettor(session), [session]);
  const adviser = useContext(Adviser);
  if (!adviser || !bettor.playsStrategy.value) return <CasinoBoard bettor={bettor} />;
  const coach = <Fetched from={adviser} props={{ bettor }} failed={<p>{words().notLoaded}</p>} />;
  return <CasinoBoard bettor={bettor} coach={coach} />;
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
  // A throw's moment lasts until the player next touches the board.
  const read = useSignal<ThrowBeat | undefined>(undefined);
  // Computed, so that the layout is not drawn again at each stage of a throw.
  const moment = useMemo(
    () => computed(() => (paidThrow(session.scene) === read.value ? undefined : paidThrow(session.scene))),
    [session],
  ).value;
  const moveOn = (): void => {
    read.value = paidThrow(session.scene);
  };
  // Should the half table fail to load, the phone's felt serves.
  const wide = useLoaded(async () => (isWide.value ? import("./half-table/half-table.tsx") : null), isWide.value);
  if (isWide.value && wide === undefined) return <div class="board" />;

  const HalfTable = isWide.value && wide?.HalfTable;
  const Layout = HalfTable || Upright;
  const view = { ...viewOf(bettor), results: resultsOf(moment, bettor.me.value) };
  const outlook = <Outlook bettor={bettor} />;
  return (
    <div class={`board casino ${HalfTable ? "wide" : ""}`} onClickCapture={moveOn}>
      <Stick session={session}>
        {coach === undefined && <Coach bettor={bettor} />}
        {!HalfTable && outlook}
      </Stick>
      {coach !== undefined && <div class="adviser">{coach}</div>}
      {HalfTable && outlook}
      <Whose bettor={bettor} />
      <Layout view={view} />
      <Foot bettor={bettor} prompt={prompt} hasCentre={Boolean(HalfTable)} />
    </div>
  );
}

/** Names the bets on the felt where the seats cannot: on a shared phone, and where a seat is too small for its rack. */
function Whose({ bettor: { session, me, table } }: { bettor: Bettor }): JSX.Element | null {
  const t = words().casino;
  const isShared = session.mine.value.length > 1;
  if (!me.value || !(isShared || (isPacked(table) && !isWide.value))) return null;
  return (
    <p class="whose" style={{ "--colour": colourOf(me.value) }}>
      <b>{t.betsOf(isolated(me.value.name))}</b> <span>{t.rack(count(me.value.chips))}</span>
    </p>
  );
}

export function Replay({ scene }: { scene: Scene<CasinoTable> }): JSX.Element {
  const table = scene.stage.table.value;
  const player = playerOf(table, scene.reader.value);
  return (
    <div class="replayed">
      <ReplayedThrow scene={scene} />
      <Upright view={{ ...viewAt(table, player), results: resultsOf(paidThrow(scene), player) }} />
    </div>
  );
}
