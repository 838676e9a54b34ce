import { useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import {
  type BowlTable,
  leastStake,
  STAKE,
  setOf,
  stakeOf,
  throwerOf,
  unstaked,
} from "../../../core/games/chinchirorin/round.ts";
import { mayStake } from "../../../core/games/chinchirorin/stakes.ts";
import { HOUSE, type Player, type PlayerId, present } from "../../../core/table/table.ts";
import { readCount } from "../../../core/words/numbers.ts";
import { Controls } from "../../table/controls.tsx";
import { type Prompt, waitingPrompt } from "../../table/prompt.ts";
import type { Session } from "../../table/session.ts";
import { show } from "../../table/show.ts";
import { words } from "../../words/index.ts";
import { Arena } from "./arena.tsx";
import { StakeTray, stakeText, type Typed } from "./stake-tray.tsx";

/** Everyone with a stake may ask for the house's throws. Taking turns spares the table a crowd of stale requests. */
const ASKING_GAP_MS = 1200;

export function Board({ session }: { session: Session }): JSX.Element {
  const table = session.table as BowlTable;
  const typed = useSignal<Readonly<Record<PlayerId, Typed>>>({});
  useHouseThrows(session);

  const player = staker(session, table);
  const text = player ? stakeText(table, player, typed.value[player.id]) : "";
  const prompt = (player && stakePrompt(session, table, player, readCount(text))) ?? otherPrompt(session, table);
  return (
    <div class="board">
      <Arena scene={session.scene} session={session} onTap={table.fair && prompt.throws ? prompt.act : undefined} />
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
      </Controls>
    </div>
  );
}

/** The seat whose stake is in question. The table does not wait for a seat that is broke, so the page must ask it. */
function staker(session: Session, table: BowlTable): Player | undefined {
  const { me, mine } = session;
  const isBroke = (player: Player): boolean => !player.ready && player.chips < leastStake(table);
  const broke = table.play.queue
    ? undefined
    : unstaked(table).find((each) => mine.value.includes(each) && isBroke(each));
  return broke ?? (me.value && mayStake(table, me.value) ? me.value : undefined);
}

function stakePrompt(session: Session, table: BowlTable, player: Player, amount: number | null): Prompt | undefined {
  const t = words().bowl;
  const staked = stakeOf(player);
  const whose = session.reader.value ? "" : `${player.name}: `;
  if (!mayStake(table, player))
    return { label: whose + words().rebuy, act: () => session.send("rebuy", { as: player }) };
  if (staked ? amount === staked : session.thrower()) return;
  if (!amount) return { label: t.typeStake };
  return {
    label: whose + (staked ? t.changeStake : t.stake)(amount),
    act: () => session.bet({ bets: { [STAKE]: amount } }, player),
  };
}

function otherPrompt(session: Session, table: BowlTable): Prompt {
  const t = words().bowl;
  if (session.thrower()) {
    const house = throwerOf(table) === HOUSE;
    return { label: house ? t.houseThrows : t.throw, act: () => session.throw(house ? "turn" : "roll"), throws: true };
  }
  const lonely = setOf(table).pot && present(table).length < 2;
  return lonely ? { label: t.needsCompany, act: () => show(session, "invite") } : waitingPrompt(session);
}

/** The house's throws follow the stakes by themselves. */
function useHouseThrows(session: Session): void {
  const asked = useSignal(-1);
  useSignalEffect(() => {
    const table = session.table as BowlTable;
    const { busy, reading } = session.scene.stage;
    if (!table.fair || throwerOf(table) !== HOUSE || busy.value || reading.value || asked.value === table.seq) return;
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
