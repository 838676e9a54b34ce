import "./boxes.css";
import type { JSX } from "preact";
import { betOn } from "../../../../core/games/casino-craps/kinds.ts";
import { boxNumbers } from "../../../../core/games/casino-craps/layout.ts";
import type { BetId } from "../../../../core/table/table.ts";
import { Puck } from "../../../ui/pieces/chip.tsx";
import { words } from "../../../words/index.ts";
import { Spot } from "./spot/spot.tsx";
import { isShown, type View } from "./view.ts";

/** Players stand on both sides of a table, where a 6 could be taken for a 9. */
const SPELT: Record<number, string> = { 6: "SIX", 9: "NINE" };

interface Props {
  readonly view: View;
  /** As on a casino's table, where the bets against a number have a strip behind it. */
  readonly fullSize?: boolean;
}

/** The numbers. Each box holds every bet on its number, and the puck when that is the point. */
export function Boxes({ view, fullSize = false }: Props): JSX.Element {
  const t = words().casino;
  const { rules, play } = view;
  return (
    <div class="boxes">
      <p class="unseen">{play.point ? t.pointOn(play.point) : t.comeOutRoll}</p>
      {boxNumbers(rules).map((number) => (
        <Box key={number} view={view} number={number} fullSize={fullSize} />
      ))}
    </div>
  );
}

function Box({ view, number, fullSize }: Required<Props> & { number: number }): JSX.Element {
  const t = words().casino;
  const isPoint = view.play.point === number;
  const against = [betOn("lay", number), betOn("lose", number)];
  // A chip on a come bet that has travelled gives it odds.
  const travelled = (family: "come" | "dont-come", guests: readonly BetId[] = []): JSX.Element | false =>
    isShown(view, betOn(family, number)) && (
      <Spot
        view={view}
        id={betOn(`${family}-odds`, number)}
        beside={[betOn(family, number), ...guests]}
        class={`travelled ${family}`}
        note=""
      >
        {t.tags[family]}
      </Spot>
    );
  const [laid, ...alsoLaid] = fullSize ? against.filter((id) => isShown(view, id)) : [];
  return (
    <div class={`box ${isPoint ? "point" : ""}`} data-place={`box-${number}`}>
      <Spot
        view={view}
        id={betOn("place", number)}
        class="number"
        beside={[betOn("buy", number), ...(fullSize ? [] : against)]}
      >
        {isPoint && <Puck on />}
        {SPELT[number] && (fullSize || !isPoint) ? <span class="spelt">{SPELT[number]}</span> : number}
      </Spot>
      {travelled("come")}
      <div class="behind">
        {travelled("dont-come", fullSize ? against : []) ||
          (laid && <Spot view={view} id={laid} beside={alsoLaid} class="travelled" note="" />)}
      </div>
    </div>
  );
}
