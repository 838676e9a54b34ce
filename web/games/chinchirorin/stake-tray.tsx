import type { JSX } from "preact";
import { type BowlTable, STAKE, setOf, stakeOf } from "../../../core/games/chinchirorin/round.ts";
import { type Player, present } from "../../../core/table/table.ts";
import { readCount } from "../../../core/words/numbers.ts";
import type { Session } from "../../table/session.ts";
import { words } from "../../words/index.ts";

/** 1, 2, 5, 10, 20, 50 and so on. */
const STEPS = Array.from({ length: 27 }, (_, step) => ([1, 2, 5][step % 3] ?? 1) * 10 ** Math.floor(step / 3));

/** What a player has put in the tray, and in which round. */
export interface Typed {
  readonly text: string;
  readonly round: number;
}

const mostOf = (player: Player): number => player.chips + stakeOf(player);

/** An amount from an earlier round is offered again, as far as the rack still goes. */
export function stakeText(table: BowlTable, player: Player, typed: Typed | undefined): string {
  if (setOf(table).pot) return `${table.rules.ante}`;
  if (typed?.round === table.rounds) return typed.text;
  const usual = readCount(typed?.text ?? "") || (STEPS.findLast((step) => step <= table.chips / 100) ?? 1);
  return `${stakeOf(player) || Math.min(usual, mostOf(player))}`;
}

interface Props {
  readonly session: Session;
  readonly player: Player;
  readonly text: string;
  readonly onType: (text: string) => void;
  readonly onEnter: (() => unknown) | undefined;
}

export function StakeTray({ session, player, text, onType, onEnter }: Props): JSX.Element {
  const t = words().bowl;
  const amount = readCount(text) ?? 0;
  const step = (to = Infinity): void => onType(`${Math.min(to, mostOf(player))}`);
  const sittingOut = player.ready && !stakeOf(player);
  return (
    <>
      {!setOf(session.table as BowlTable).pot && mostOf(player) > 0 && (
        <div class="stepper">
          <button type="button" aria-label={t.less} onClick={() => step(STEPS.findLast((each) => each < amount) ?? 1)}>
            −
          </button>
          <input
            aria-label={t.stakeLabel}
            inputMode="numeric"
            value={text}
            onInput={({ currentTarget }) => onType(currentTarget.value)}
            onKeyDown={({ key }) => void (key === "Enter" && onEnter?.())}
          />
          <button type="button" aria-label={t.more} onClick={() => step(STEPS.find((each) => each > amount))}>
            +
          </button>
        </div>
      )}
      {present(session.table).length > 1 && (
        <button
          type="button"
          class="plain"
          aria-pressed={sittingOut}
          onClick={() => session.bet({ bets: { [STAKE]: 0 }, ready: !sittingOut }, player)}
        >
          {t.sitOut}
        </button>
      )}
    </>
  );
}
