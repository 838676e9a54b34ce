import "./field.css";
import type { JSX } from "preact";
import { facesMaking, TOTALS } from "../../../../core/games/craps/line.ts";
import { Spot } from "./spot/spot.tsx";
import type { View } from "./view.ts";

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
