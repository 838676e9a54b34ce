import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Bet } from "../../../core/games/casino-craps/kinds.ts";
import { layoutOf } from "../../../core/games/casino-craps/layout.ts";
import { isWorking, oddsOnOffer } from "../../../core/games/casino-craps/settle.ts";
import { NEW_HAND, type Situation } from "../../../core/games/casino-craps/state.ts";
import type { BetId, Player } from "../../../core/table/table.ts";
import { short } from "../../../core/words/numbers.ts";
import { openSheet } from "../../ui/open-sheet.ts";
import { chipClass } from "../../ui/pieces/chip.tsx";
import { colourOf } from "../../ui/pieces/colour.ts";
import { words } from "../../words/index.ts";
import type { Bettor } from "./bettor.ts";
import { useInTurn } from "./in-turn.ts";

/** What the bet pays, where that is one ratio. */
function paysOf(bet: Bet, situation: Situation): string {
  const ratios = new Set(oddsOnOffer(bet, situation).map((odds) => odds.join(":")));
  return ratios.size === 1 ? [...ratios].join() : "";
}

function explain(bettor: Bettor, id: BetId): Promise<void> {
  return openSheet(import("./bet-sheet.tsx").then(({ loadBetSheet }) => loadBetSheet(bettor, id)));
}

interface Props {
  readonly bettor: Bettor;
  readonly id: BetId;
  /** What is printed on the felt, where that is not the bet's name. */
  readonly children?: ComponentChildren;
  readonly note?: ComponentChildren;
  readonly class?: string;
  /** Other bets whose chips lie on this spot. */
  readonly beside?: readonly BetId[];
}

/** All that changes on a spot. */
interface Look {
  readonly amount: number;
  readonly off: boolean;
  readonly closed: boolean;
  readonly friends: readonly Pick<Player, "id" | "name">[];
  readonly point: number | null;
}

function lookOf(bettor: Bettor, id: BetId, bet: Bet, beside: readonly BetId[]): Look {
  const { play, players } = bettor.table;
  const me = bettor.me.value;
  const amount = me?.bets[id] ?? 0;
  const friends = players.filter((player) => player.id !== me?.id && [id, ...beside].some((each) => player.bets[each]));
  return {
    amount,
    off: amount > 0 && !isWorking(bet, me?.working[id], play),
    closed: Boolean(bet.raise?.(play) || (bet.behind && !me?.bets[bet.behind.flat])),
    friends: friends.map((friend) => ({ id: friend.id, name: friend.name })),
    // Only odds on the line pay according to the point.
    point: bet.behind ? play.point : null,
  };
}

export function Spot(props: Props): JSX.Element | null {
  const bet = layoutOf(props.bettor.rules).get(props.id);
  return bet ? <OfferedSpot {...props} bet={bet} /> : null;
}

function OfferedSpot({
  bettor,
  id,
  bet,
  children,
  note,
  class: kind = "",
  beside = [],
}: Props & { bet: Bet }): JSX.Element {
  const t = words().casino;
  const { amount, off, closed, friends, point } = useInTurn(() => lookOf(bettor, id, bet, beside));
  const pays = useMemo(() => paysOf(bet, { ...NEW_HAND, point }), [bet, point]);
  // Until it has odds, the only chips on a travelled bet's spot are the flat bet's.
  const seen = bet.number && bet.behind && amount === 0 ? bet.behind.flat : id;
  const ghost = bettor.ghost.value?.bets?.[id];
  function press(): void {
    const tool = bettor.tool.value;
    if (tool === "info") void explain(bettor, seen);
    else bettor.tap(tool === "down" ? seen : id);
  }
  return (
    <button
      type="button"
      class={`spot ${kind} ${closed ? "closed" : "open"} ${amount ? "taken" : ""} ${bettor.lit.value.includes(id) ? "lit" : ""}`}
      data-place={id}
      onClick={press}
      onContextMenu={(event) => {
        event.preventDefault();
        void explain(bettor, seen);
      }}
    >
      <b role="img" aria-label={t.bet(id)}>
        {children ?? t.bet(id)}
      </b>
      <small>{note ?? pays}</small>
      {amount > 0 && (
        <span key={amount} class={`${chipClass(amount)} placed`} role="img" aria-label={t.yourBet(amount, off)}>
          {short(amount)}
          {off && <span class="off">{t.puck.off}</span>}
        </span>
      )}
      {ghost !== undefined && ghost !== amount && <span class="chip placed ghost">{short(ghost)}</span>}
      {friends.length > 0 && (
        <span class="friends" aria-hidden="true">
          {friends.map((friend) => (
            <i key={friend.id} title={friend.name} style={{ background: colourOf(friend) }} />
          ))}
        </span>
      )}
    </button>
  );
}
