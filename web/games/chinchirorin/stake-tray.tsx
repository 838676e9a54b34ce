import "./stakes.css";
import type { JSX } from "preact";
import { chinchirorin, stakeToLead } from "../../../core/games/chinchirorin/index.ts";
import { type BowlTable, leastStake, limitsOf, STAKE, setOf, stakeOf } from "../../../core/games/chinchirorin/round.ts";
import { mayStake } from "../../../core/games/chinchirorin/stakes.ts";
import type { Slip } from "../../../core/table/log.ts";
import { isLastRound } from "../../../core/table/standings.ts";
import { type Player, peoplePresent } from "../../../core/table/table.ts";
import { readCount } from "../../../core/words/numbers.ts";
import type { Session } from "../../table/session.ts";
import { Button } from "../../ui/controls/button.tsx";
import { words } from "../../words/index.ts";

/** 1, 2, 5, 10, 20, 50 and so on. */
const STEPS = Array.from({ length: 27 }, (_, step) => ([1, 2, 5][step % 3] ?? 1) * 10 ** Math.floor(step / 3));

/** What a player has put in the tray, and in which round. */
export interface Typed {
  readonly text: string;
  readonly round: number;
}

/** The nearest amount that the table's limits and the rack allow. */
const allowed = (table: BowlTable, player: Player, amount: number): number =>
  Math.min(Math.max(amount, leastStake(table)), limitsOf(table).max, player.chips + stakeOf(player));

/** An amount from an earlier round is offered again, as far as the rack still goes. */
export function stakeText(table: BowlTable, player: Player, typed: Typed | undefined): string {
  if (setOf(table).pot) return `${leastStake(table)}`;
  if (typed?.round === table.rounds) return typed.text;
  const usual = readCount(typed?.text ?? "") || (STEPS.findLast((step) => step <= table.chips / 100) ?? 1);
  return `${stakeOf(player) || allowed(table, player, usual)}`;
}

/** Stakes or sits out for one seat. A phone that holds several then turns to the next that is awaited. */
export async function answer(session: Session, player: Player, slip: Slip): Promise<void> {
  if (await session.bet(slip, player)) session.pick();
}

interface Props {
  readonly session: Session<BowlTable>;
  readonly player: Player;
  readonly text: string;
  readonly onType: (text: string) => void;
  readonly onEnter: (() => unknown) | undefined;
}

export function StakeTray({ session, player, text, onType, onEnter }: Props): JSX.Element {
  const t = words().bowl;
  const amount = readCount(text) ?? 0;
  const toLead = isLastRound(chinchirorin, session.table) && stakeToLead(session.table, player);
  const steps = toLead ? [...STEPS, toLead].sort((a, b) => a - b) : STEPS;
  const step = (to = Infinity): void => onType(`${allowed(session.table, player, to)}`);
  const sittingOut = player.ready && !stakeOf(player);
  return (
    <>
      {!setOf(session.table).pot && mayStake(session.table, player) && (
        <div class="stepper">
          <button type="button" aria-label={t.less} onClick={() => step(steps.findLast((each) => each < amount) ?? 1)}>
            −
          </button>
          <input
            aria-label={t.stakeLabel}
            inputMode="numeric"
            value={text}
            onInput={({ currentTarget }) => onType(currentTarget.value)}
            onKeyDown={({ key }) => void (key === "Enter" && onEnter?.())}
          />
          <button type="button" aria-label={t.more} onClick={() => step(steps.find((each) => each > amount))}>
            +
          </button>
        </div>
      )}
      {peoplePresent(session.table).length > 1 && (
        <Button
          pressed={sittingOut}
          changes
          onPress={() => answer(session, player, { bets: { [STAKE]: 0 }, ready: !sittingOut })}
        >
          {t.sitOut}
        </Button>
      )}
    </>
  );
}
