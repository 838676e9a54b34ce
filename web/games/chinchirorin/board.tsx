import { useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import {
  type BowlTable,
  bankerOf,
  isAskedFor,
  leastStake,
  limitsOf,
  STAKE,
  setOf,
  stakeOf,
  throwerOf,
  undecided,
  unstaked,
} from "../../../core/games/chinchirorin/round.ts";
import { mayCallForStakes, mayStake } from "../../../core/games/chinchirorin/stakes.ts";
import { type Player, type PlayerId, present } from "../../../core/table/table.ts";
import { who } from "../../../core/words/call.ts";
import { readCount } from "../../../core/words/numbers.ts";
import { Controls } from "../../table/controls/controls.tsx";
import { type Prompt, waitingPrompt, whoseTurn } from "../../table/controls/prompt.ts";
import type { Session } from "../../table/session.ts";
import { show } from "../../table/show.ts";
import { BoardWithSides } from "../../table/sides.tsx";
import { Button } from "../../ui/controls/button.tsx";
import { words } from "../../words/index.ts";
import { Bowl, handToBeat } from "./bowl.tsx";
import { Ladder } from "./ladder.tsx";
import { answer, StakeTray, stakeText, type Typed } from "./stake-tray.tsx";

/** Everyone with a stake may ask for the house's throws. Taking turns spares the table a crowd of stale requests. */
const ASKING_GAP_MS = 1200;

export function Board({ session }: { session: Session<BowlTable> }): JSX.Element {
  const { table } = session;
  const typed = useSignal<Readonly<Record<PlayerId, Typed>>>({});
  useHouseThrows(session);

  const me = session.me.value;
  const player = me && (mayStake(table, me) || brokeAt(table).includes(me)) ? me : undefined;
  const text = player ? stakeText(table, player, typed.value[player.id]) : "";
  const prompt = (player && stakePrompt(session, player, readCount(text))) ?? otherPrompt(session);
  const help = (
    <section class="side">
      <h2>{words().bowl.ladder}</h2>
      <Ladder table={table} marked={handToBeat(table)?.[1]} />
    </section>
  );
  return (
    <BoardWithSides session={session} help={help}>
      <Bowl scene={session.scene} session={session} />
      <Controls session={session} prompt={prompt}>
        {player && !session.scene.stage.busy.value && (
          <StakeTray
            session={session}
            player={player}
            text={text}
            onType={(changed) => {
              typed.value = { ...typed.value, [player.id]: { text: changed, round: table.rounds } };
            }}
            onEnter={prompt.act}
          />
        )}
        <AllStake session={session} amount={readCount(text)} />
        <CallForStakes session={session} />
      </Controls>
    </BoardWithSides>
  );
}

/** Spares a shared phone a lap of the table when everyone stakes the same. */
function AllStake({ session, amount }: { session: Session<BowlTable>; amount: number | null }): JSX.Element | null {
  const { table, mine, scene } = session;
  const own = table.play.queue ? [] : undecided(table).filter((player) => mine.value.includes(player));
  const isAllowed = amount !== null && amount >= leastStake(table) && amount <= limitsOf(table).max;
  if (own.length < 2 || !isAllowed || own.some(({ chips }) => chips < amount) || scene.stage.busy.value) return null;
  const stakeAll = (): unknown =>
    Promise.all(own.map((player) => answer(session, player, { bets: { [STAKE]: amount } })));
  return <Button onPress={stakeAll}>{words().bowl.allStake(amount)}</Button>;
}

function CallForStakes({ session }: { session: Session<BowlTable> }): JSX.Element | null {
  const { table, mine, reader } = session;
  const banker = mine.value.find(({ id }) => id === bankerOf(table) && id === reader.value);
  if (!banker || !mayCallForStakes(table)) return null;
  return <Button onPress={() => session.bet({ ready: true }, banker)}>{words().bowl.callStakes}</Button>;
}

/** The table does not wait for a seat that is broke, so the page must offer it fresh chips. */
export const brokeAt = (table: BowlTable): Player[] =>
  table.play.queue ? [] : unstaked(table).filter((player) => !player.ready && player.chips < leastStake(table));

function stakePrompt(session: Session<BowlTable>, player: Player, amount: number | null): Prompt | undefined {
  const t = words().bowl;
  const { table } = session;
  const staked = stakeOf(player);
  const whose = whoseTurn(session);
  if (!mayStake(table, player))
    return { label: whose + words().rebuy, act: () => session.move({ type: "rebuy" }, player) };
  if (staked ? amount === staked : session.thrower() === player) return;
  if (amount === null) return { label: t.wholeChips };
  const { min: least, max: most } = limitsOf(table);
  if (amount < least || amount > most) return { label: t.limits(least, Math.min(most, player.chips + staked)) };
  return {
    label: whose + (staked ? t.changeStake : t.stake)(amount),
    act: () => answer(session, player, { bets: { [STAKE]: amount } }),
  };
}

function otherPrompt(session: Session<BowlTable>): Prompt {
  const { table } = session;
  const t = words().bowl;
  const [thrower, mine] = [throwerOf(table), session.thrower()];
  if (mine && isAskedFor(table, thrower))
    return { label: t.letThrow(who(table, thrower, null)), act: () => session.throw("turn"), throws: true };
  if (mine && mine === session.me.value)
    return { label: whoseTurn(session) + t.throw, act: () => session.throw("roll"), throws: true };
  const lonely = setOf(table).pot && present(table).length < 2;
  return lonely
    ? { label: t.needsCompany, act: () => show(session, session.venue.isOnline ? "invite" : "addPlayer") }
    : waitingPrompt(session);
}

/** The throws of the house and of computers follow the stakes by themselves. */
function useHouseThrows(session: Session<BowlTable>): void {
  const asked = useSignal(-1);
  useSignalEffect(() => {
    const { table } = session;
    const { busy, reading } = session.scene.stage;
    if (!table.fair || !isAskedFor(table, throwerOf(table)) || busy.value || reading.value || asked.value === table.seq)
      return;
    const rank = session.awaited.indexOf(session.thrower()?.id ?? "");
    if (rank < 0) return;
    const timer = setTimeout(() => {
      // Once only: if it fails, the action button is there to try again.
      asked.value = table.seq;
      void session.throw("turn", { quiet: true });
    }, rank * ASKING_GAP_MS);
    return () => clearTimeout(timer);
  });
}
