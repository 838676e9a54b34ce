import "./half-table.css";
import type { JSX } from "preact";
import type { BetId } from "../../../../core/table/table.ts";
import { Puck } from "../../../ui/pieces/puck.tsx";
import { words } from "../../../words/index.ts";
import { Boxes } from "./boxes.tsx";
import { FieldSpot } from "./field.tsx";
import { useLongPress } from "./long-press.ts";
import { PicturedSpot } from "./pictured.tsx";
import { Spot, stateOf } from "./spot.tsx";
import { CENTRE, type View } from "./view.ts";

/** A line's width in the drawing's units, and a length that is longer than any table. */
const [WIDTH, FAR] = [60, 3000];

/** One end of a casino's table, and its centre. */
export function HalfTable({ view }: { view: View }): JSX.Element {
  const t = words().casino;
  const { rules, play } = view.table;
  const bar = t.bar(rules.bar);
  const lines = rules.crapless ? ["pass"] : ["pass", "dont-pass"];
  return (
    <>
      <section class={`layout half-table ${rules.crapless ? "crapless" : ""}`} aria-label={t.felt}>
        <div class="lines" aria-hidden="true">
          <svg viewBox={`0 ${-WIDTH} ${WIDTH} ${WIDTH}`} aria-hidden="true">
            {lines.map((id, index) => (
              <Line key={id} view={view} id={id} inset={index * WIDTH} bend={(lines.length + 1) * WIDTH} />
            ))}
          </svg>
        </div>
        {play.point === null && <Puck on={false} />}
        <Spot view={view} id="dont-come" class="dont-come-bar" note={bar} />
        <Boxes view={view} spelt />
        <Spot view={view} id="come" class="band come" note="" />
        <FieldSpot view={view} />
        <Spot view={view} id="dont-pass" class="band dont-pass" note={bar} />
        <Spot view={view} id="dont-pass-odds" class="odds laid">
          {t.odds}
        </Spot>
        <Spot view={view} id="pass" class="band pass" note="" />
        <Spot view={view} id="pass-odds" class="odds taken-odds">
          {t.odds}
        </Spot>
      </section>
      <div class="centre">
        {CENTRE.map((row) => (
          <div key={row[0]}>
            {row.map((id) => (
              <PicturedSpot key={id} view={view} id={id} />
            ))}
          </div>
        ))}
      </div>
    </>
  );
}

interface LineProps {
  readonly view: View;
  readonly id: BetId;
  /** How far from the table's edge the line lies, and how far the point that it turns round. */
  readonly inset: number;
  readonly bend: number;
}

/** A line as it curves round the end of the table. Its straight stretch is the button, and the rest repeats that. */
function Line({ view, id, inset, bend }: LineProps): JSX.Element {
  const [outer, inner] = [bend - inset, bend - inset - WIDTH];
  const handlers = useLongPress(
    () => view.bettor?.tap(id),
    () => view.bettor?.explain(id),
  );
  const outside = `M${inset} ${-FAR}V${-bend}a${outer} ${outer} 0 0 0 ${outer} ${outer}H${FAR}`;
  const inside = `v${-WIDTH}H${bend}a${inner} ${inner} 0 0 1 ${-inner} ${-inner}V${-FAR}z`;
  return (
    <g class={stateOf(view, id)} {...handlers}>
      <path d={outside + inside} />
      <text transform={`translate(${inset + WIDTH / 2} ${-5 * WIDTH}) rotate(90)`}>{words().casino.bet(id)}</text>
    </g>
  );
}
