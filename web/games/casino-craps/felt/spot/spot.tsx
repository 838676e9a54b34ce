import "./spot.css";
import "../field.css";
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Bet } from "../../../../../core/games/casino-craps/kinds.ts";
import { oddsOnOffer, THROWS } from "../../../../../core/games/casino-craps/settle.ts";
import { NEW_HAND } from "../../../../../core/games/casino-craps/state.ts";
import { facesMaking, TOTALS } from "../../../../../core/games/craps/line.ts";
import type { BetId } from "../../../../../core/table/table.ts";
import { Faces } from "../../../../ui/pieces/dice.tsx";
import { words } from "../../../../words/index.ts";
import { isShown, type View } from "../view.ts";
import { useLongPress } from "./long-press.ts";
import { Friends, Pile } from "./pile.tsx";

interface Props {
  readonly view: View;
  /** The bet that a chip makes here. */
  readonly id: BetId;
  /** Other bets whose chips lie on this spot. */
  readonly beside?: readonly BetId[];
  /** What is printed on the felt, where that is not the bet's name. */
  readonly children?: ComponentChildren;
  /** In place of what it pays. */
  readonly note?: ComponentChildren;
  readonly class?: string;
}

/** What the bet pays, where that is one ratio. */
function ratioOf(bet: Bet | undefined, point: number | null): string {
  const ratios = new Set(bet && oddsOnOffer(bet, { ...NEW_HAND, point }).map((odds) => odds.join(":")));
  return ratios.size === 1 ? [...ratios].join() : "";
}

/** A spot that takes no chip now is dimmed, unless a bet of mine rides on it. */
export function stateOf(view: View, id: BetId, beside: readonly BetId[] = []): string {
  const { layout, play, bets, lit = [], results, offers } = view;
  const bet = layout.get(id);
  const ids = [id, ...beside];
  const isClosed = offers ? !offers(id) : bet?.raise?.(play) || (bet?.behind && !bets[bet.behind.flat]);
  const state = ids.some((each) => isShown(view, each)) ? "taken" : isClosed ? "closed" : "open";
  const hasWon = ids.reduce((net, each) => net + (results?.[each]?.net ?? 0), 0) > 0;
  return `${state} ${hasWon ? "paid" : ""} ${ids.some((each) => lit.includes(each)) ? "lit" : ""}`;
}

/** The bet whose chips were touched, on a spot that may hold several. */
const betUnder = ({ target }: UIEvent): BetId | undefined =>
  (target as Element).closest<HTMLElement>(".pile")?.dataset.bet;

/** A bet's place on the felt. There is none for a bet that these rules lack. */
export function Spot({ view, id, beside = [], children, note, class: kind = "" }: Props): JSX.Element | null {
  const { layout, play, bets, onTap, onHold } = view;
  const bet = layout.get(id);
  const ids = [id, ...beside];
  const held = ids.find((each) => bets[each]) ?? id;
  const handlers = useLongPress(
    (event) => {
      const touched = betUnder(event);
      // A chip on a come bet that has travelled gives it odds.
      onTap?.(touched && touched !== bet?.behind?.flat ? touched : id, touched ?? held);
    },
    (event) => onHold?.(betUnder(event) ?? held),
  );
  // Only odds on the line pay according to the point.
  const point = bet?.behind ? play.point : null;
  const pays = useMemo(() => ratioOf(bet, point), [bet, point]);
  if (!bet || (bet.behind && view.offers?.(id) === false)) return null;

  const name = words().casino.bet(id);
  const classes = `spot ${kind} ${stateOf(view, id, beside)}`;
  const face = (
    <>
      <Friends view={view} spot={id} />
      <span class="print">
        <b role="img" aria-label={name}>
          {children ?? name}
        </b>{" "}
        <small>{note ?? pays}</small>
      </span>{" "}
      <span class="piles">
        {ids.map((each) => (
          <Pile key={each} view={view} id={each} isGuest={each !== id} />
        ))}
      </span>
    </>
  );
  if (!onTap) return <div class={classes}>{face}</div>;
  return (
    <button type="button" class={classes} data-place={id} disabled={view.offers?.(id) === false} {...handlers}>
      {face}
    </button>
  );
}

/** A centre bet. One that only one pair of faces can win is printed as those dice. */
export function PicturedSpot({ view, id }: { view: View; id: BetId }): JSX.Element {
  const { play } = view;
  const bet = view.layout.get(id);
  const [faces, other] = THROWS.filter(([a = 0, b = 0]) => a <= b && bet?.fate(play, [a, b])?.outcome === "win");
  return (
    <Spot view={view} id={id}>
      {faces && !other ? <Faces faces={faces} /> : undefined}
    </Spot>
  );
}

/** The field with its winning totals. Those that pay more than even money are circled. */
export function FieldSpot({ view }: { view: View }): JSX.Element {
  const { play } = view;
  const field = view.layout.get("field");
  const totals = TOTALS.map((total) => {
    const fate = field?.fate(play, facesMaking(total));
    if (fate?.outcome !== "win") return null;
    const [won, staked] = fate.odds;
    return (
      <span key={total}>
        {won > staked ? <em>{total}</em> : total} {won > staked && <sub>{fate.odds.join(":")} </sub>}
      </span>
    );
  });
  return <Spot view={view} id="field" class="band field-bet" note={totals} />;
}
