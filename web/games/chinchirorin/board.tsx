import { type Signal, useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import {
  type BowlTable,
  leastStake,
  STAKE,
  setOf,
  stakeOf,
  throwerOf,
} from "../../../worker/rules/games/chinchirorin/round.ts";
import { mayStake } from "../../../worker/rules/games/chinchirorin/stakes.ts";
import { HOUSE, type Player, present } from "../../../worker/rules/table.ts";
import { Controls, type Prompt, waitingPrompt } from "../../table/controls.tsx";
import type { Session } from "../../table/session.ts";
import { show } from "../../table/show.ts";
import { words } from "../../words/index.ts";
import { readCount } from "../../words/numbers.ts";
import { Arena } from "./arena.tsx";
import { bowlWords } from "./words.ts";

/** 1, 2, 5, 10, 20, 50 and so on. */
const STEPS = Array.from({ length: 27 }, (_, step) => ([1, 2, 5][step % 3] ?? 1) * 10 ** Math.floor(step / 3));

/** Everyone with a stake may ask for the house's throws. Taking turns spares the table a crowd of stale requests. */
const ASKING_GAP_MS = 1200;

export function Board({ session }: { session: Session }): JSX.Element {
  const table = session.table as BowlTable;
  const me = session.me.value;
  const typed = useSignal<string | null>(null);
  useHouseThrows(session);

  const staking = me && mayStake(table, me) ? me : undefined;
  const most = staking ? staking.chips + stakeOf(staking) : 0;
  const usual = STEPS.findLast((step) => step <= table.chips / 100) ?? 1;
  const text = typed.value ?? `${stakeOf(me) || Math.min(usual, most)}`;
  const amount = setOf(table).pot ? table.rules.ante : readCount(text);
  const prompt = promptOf(session, table, staking, amount);
  return (
    <div class="board">
      <Arena scene={session.scene} session={session} onTap={table.fair && prompt.throws ? prompt.act : undefined} />
      <Controls session={session} prompt={prompt}>
        {staking && !session.scene.stage.busy.value && (
          <StakeTray session={session} me={staking} text={text} typed={typed} most={most} />
        )}
      </Controls>
    </div>
  );
}

function promptOf(session: Session, table: BowlTable, staking: Player | undefined, amount: number | null): Prompt {
  const t = bowlWords();
  const me = session.me.value;
  const broke = me && !table.play.queue && !stakeOf(me) && me.chips < leastStake(table);
  const stake = (): Promise<boolean> => session.bet({ bets: { [STAKE]: amount ?? 0 } });
  // On a phone that holds several seats, the amount in the tray was meant for the last one to stake.
  const changing = staking && stakeOf(staking) > 0 && amount !== stakeOf(staking) && session.mine.value.length === 1;

  if (session.thrower() && !changing) {
    const house = throwerOf(table) === HOUSE;
    return { label: house ? t.houseThrows : t.throw, act: () => session.throw(house ? "turn" : "roll"), throws: true };
  }
  if (broke) return { label: words().rebuy, act: () => session.send("rebuy") };
  if (staking && !amount) return { label: t.typeStake };
  if (staking && amount && amount !== stakeOf(staking)) {
    const name = session.reader.value ? null : staking.name;
    return { label: stakeOf(staking) ? t.changeStake(amount) : t.stake(amount, name), act: stake };
  }
  if (present(table).length < 2 && setOf(table).pot)
    return { label: t.needsCompany, act: () => show(session, "invite") };
  return waitingPrompt(session);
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

interface TrayProps {
  readonly session: Session;
  readonly me: Player;
  readonly text: string;
  readonly typed: Signal<string | null>;
  readonly most: number;
}

function StakeTray({ session, me, text, typed, most }: TrayProps): JSX.Element {
  const t = bowlWords();
  const amount = readCount(text) ?? 0;
  const set = (value: number | string): void => {
    typed.value = `${value}`;
  };
  const sittingOut = me.ready && !stakeOf(me);
  return (
    <>
      {!setOf(session.table as BowlTable).pot && (
        <div class="stepper">
          <button type="button" aria-label={t.less} onClick={() => set(STEPS.findLast((step) => step < amount) ?? 1)}>
            −
          </button>
          <input
            aria-label={t.stakeLabel}
            inputMode="numeric"
            value={text}
            onInput={({ currentTarget }) => set(currentTarget.value)}
          />
          <button
            type="button"
            aria-label={t.more}
            onClick={() => set(Math.min(STEPS.find((step) => step > amount) ?? most, most))}
          >
            +
          </button>
        </div>
      )}
      {present(session.table).length > 1 && (
        <button
          type="button"
          class="plain"
          aria-pressed={sittingOut}
          onClick={() => session.bet({ bets: { [STAKE]: 0 }, ready: !sittingOut })}
        >
          {t.sitOut}
        </button>
      )}
    </>
  );
}
