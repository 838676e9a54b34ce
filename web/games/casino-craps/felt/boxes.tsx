import "./boxes.css";
import type { JSX } from "preact";
import { betOn } from "../../../../core/games/casino-craps/kinds.ts";
import { boxNumbers } from "../../../../core/games/casino-craps/layout.ts";
import { Puck } from "../../../ui/pieces/puck.tsx";
import { words } from "../../../words/index.ts";
import { Spot } from "./spot.tsx";
import type { View } from "./view.ts";

/** Players stand on both sides of a table, where a 6 could be taken for a 9. */
const SPELT: Record<number, string> = { 6: "SIX", 9: "NINE" };

/** The numbers. Each box holds every bet on its number, and the puck when that is the point. */
export function Boxes({ view, spelt = false }: { view: View; spelt?: boolean }): JSX.Element {
  const t = words().casino;
  const { rules, play } = view.table;
  return (
    <div class="boxes">
      <p class="unseen">{play.point ? t.pointOn(play.point) : t.comeOutRoll}</p>
      {boxNumbers(rules).map((number) => (
        <div key={number} class={`box ${play.point === number ? "point" : ""}`} data-place={`box-${number}`}>
          <Travelled view={view} family="dont-come" number={number} />
          <Travelled view={view} family="come" number={number} />
          <Spot
            view={view}
            id={betOn("place", number)}
            class="number"
            beside={(["buy", "lay", "lose"] as const).map((family) => betOn(family, number))}
          >
            {play.point === number && <Puck on />}
            {spelt && SPELT[number] ? <span>{SPELT[number]}</span> : number}
          </Spot>
        </div>
      ))}
    </div>
  );
}

interface Props {
  readonly view: View;
  readonly family: "come" | "dont-come";
  readonly number: number;
}

/** A come bet on its number. A chip here gives it odds. */
function Travelled({ view, family, number }: Props): JSX.Element | null {
  const flat = betOn(family, number);
  const isUp = view.bets[flat] || view.ghost[flat];
  if (!isUp) return null;
  return (
    <Spot view={view} id={betOn(`${family}-odds`, number)} beside={[flat]} class={`travelled ${family}`} note="">
      {words().casino.bet(family)}
    </Spot>
  );
}
