import "./pile.css";
import type { JSX } from "preact";
import { betOn, sideOf } from "../../../../../core/games/casino-craps/kinds.ts";
import { isWorking } from "../../../../../core/games/casino-craps/settle.ts";
import type { BetId } from "../../../../../core/table/table.ts";
import { toneOf } from "../../../../../core/words/call.ts";
import { count, short, shortNet, signed } from "../../../../../core/words/numbers.ts";
import { Chip } from "../../../../ui/pieces/chip.tsx";
import { colourOf } from "../../../../ui/pieces/player.tsx";
import { words } from "../../../../words/index.ts";
import { boxOf, isShown, type View } from "../view.ts";

/**
 * One bet's chips, and what the last throw did to them. A guest on another bet's spot is marked with its family by a
 * dealer's button, whose word is the same in every casino.
 */
export function Pile({ view, id, isGuest }: { view: View; id: BetId; isGuest: boolean }): JSX.Element | null {
  const t = words().casino;
  const { layout, play, working, isPooled, offers } = view;
  const bet = layout.get(id);
  if (!bet || !isShown(view, id)) return null;
  const amount = view.bets[id] ?? 0;
  const ghost = view.ghost?.[id] ?? amount;
  const result = view.results?.[id];
  const isOff = amount > 0 && !offers && !isWorking(bet, working?.[id], play);
  const said = [
    isGuest && t.bet(id),
    amount > 0 && (isPooled ? t.allBets(amount) : t.yourBet(amount, isOff)),
    ghost !== amount && t.proposed(ghost),
    result && t.settled(signed(result.net)),
  ];
  return (
    <span
      class="pile"
      data-bet={amount + ghost > 0 ? id : undefined}
      role="img"
      aria-label={said.filter(Boolean).join(" ")}
    >
      {amount > 0 && <Chip key={amount} amount={amount} class="placed" />}
      {ghost !== amount && (ghost > 0 ? <Chip amount={ghost} class="ghost" /> : <span class="chip ghost">×</span>)}
      {result && amount + ghost === 0 && <Chip amount={result.stake} class="gone" />}
      {result ? (
        <i class={`net ${toneOf(result.net)}`}>{shortNet(result.net)}</i>
      ) : (
        <>
          {isGuest && bet.staysUp && <i>{bet.family.toUpperCase()}</i>}
          {isOff && <i class="off">OFF</i>}
        </>
      )}
    </span>
  );
}

/** The other players' chips on a spot. All that a friend has in a box lies on its number, and their odds on their line. */
export function Friends({ view: { layout, friends = [] }, spot }: { view: View; spot: BetId }): JSX.Element {
  function spotOf(id: BetId): BetId {
    const box = boxOf(layout.get(id));
    return box ? betOn("place", box) : (layout.get(id)?.behind?.flat ?? id);
  }
  const chips = friends.map((friend) => {
    const held = Object.keys(friend.bets).filter((id) => spotOf(id) === spot);
    const amount = held.reduce((sum, id) => sum + (friend.bets[id] ?? 0), 0);
    if (amount === 0) return null;
    return (
      <i
        key={friend.id}
        class={held.every((id) => sideOf(layout.get(id)) === "dont") ? "dont" : ""}
        title={`${friend.name} ${count(amount)}`}
        data-initials={friend.initials}
        data-amount={short(amount)}
        style={{ "--colour": colourOf(friend) }}
      />
    );
  });
  return (
    <span class="friends" aria-hidden="true">
      {chips}
    </span>
  );
}
