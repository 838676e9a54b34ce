import "./felt.css";
import type { JSX } from "preact";
import { layoutOf } from "../../../../core/games/casino-craps/layout.ts";
import { NEW_HAND } from "../../../../core/games/casino-craps/state.ts";
import { HalfTable } from "../half-table/half-table.tsx";
import { SideBets } from "./side-bets.tsx";
import { Upright } from "./upright.tsx";
import { isWide, type View } from "./view.ts";

export interface FeltProps
  extends Pick<View, "rules" | "bets" | "working" | "ghost" | "lit" | "offers" | "onTap" | "onHold"> {
  readonly point?: number | null;
  /** The half table needs about 56rem by 26rem. Unless told, the felt takes the shape that suits the screen. */
  readonly wide?: boolean;
}

const viewFrom = ({ point = null, ...props }: FeltProps): View => ({
  ...props,
  layout: layoutOf(props.rules),
  play: { ...NEW_HAND, point },
});

/** A felt away from any table. It fills the room that it is given. */
export function Felt({ wide = isWide.value, ...props }: FeltProps): JSX.Element {
  const Layout = wide ? HalfTable : Upright;
  return (
    <div class={`loose-felt ${wide ? "with-centre" : ""}`}>
      <Layout view={viewFrom(props)} />
    </div>
  );
}

/** The bets that a table keeps behind More, for a sheet beside such a felt. */
export function MoreBets(props: FeltProps): JSX.Element {
  return <SideBets view={viewFrom(props)} />;
}
