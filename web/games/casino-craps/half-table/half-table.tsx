import "./board.css";
import "./parts.css";
import "./half-table.css";
import type { JSX } from "preact";
import type { BetId } from "../../../../core/table/table.ts";
import { Puck } from "../../../ui/pieces/chip.tsx";
import { Faces } from "../../../ui/pieces/dice.tsx";
import { words } from "../../../words/index.ts";
import { Boxes } from "../felt/boxes.tsx";
import { useLongPress } from "../felt/spot/long-press.ts";
import { FieldSpot, PicturedSpot, Spot, stateOf } from "../felt/spot/spot.tsx";
import { CENTRE, placardOf, type View } from "../felt/view.ts";

/** One end of a casino's table, and its centre. */
export function HalfTable({ view }: { view: View }): JSX.Element {
  const t = words().casino;
  const { rules, play } = view;
  const bar = (
    <>
      {t.bar(rules.bar)} <Faces faces={[rules.bar / 2, rules.bar / 2]} />
    </>
  );
  const limits = placardOf(rules);
  return (
    <>
      <section class={`layout half-table ${rules.crapless ? "crapless" : ""}`} aria-label={t.felt}>
        <Lines view={view} />
        {play.point === null && !view.offers && <Puck on={false} />}
        <Spot view={view} id="dont-come" class="dont-come-bar" note={bar} />
        <Boxes view={view} fullSize />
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
        {limits && <b class="placard">{limits}</b>}
      </section>
      <Centre view={view} />
    </>
  );
}

/** A line's width in the drawing's units, and a length that is longer than any table. */
const [WIDTH, FAR] = [60, 3000];

function Lines({ view }: { view: View }): JSX.Element {
  const lines = view.rules.crapless ? ["pass"] : ["pass", "dont-pass"];
  return (
    <div class="lines" aria-hidden="true">
      <svg viewBox={`0 ${-WIDTH} ${WIDTH} ${WIDTH}`} aria-hidden="true">
        {lines.map((id, index) => (
          <Line key={id} view={view} id={id} inset={index * WIDTH} bend={(lines.length + 1) * WIDTH} />
        ))}
      </svg>
    </div>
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
    () => view.onTap?.(id, id),
    () => view.onHold?.(id),
  );
  const outside = `M${inset} ${-FAR}V${-bend}a${outer} ${outer} 0 0 0 ${outer} ${outer}H${FAR}`;
  const inside = `v${-WIDTH}H${bend}a${inner} ${inner} 0 0 1 ${-inner} ${-inner}V${-FAR}z`;
  return (
    <g class={stateOf(view, id)} {...handlers}>
      <path d={outside + inside} />
      <text transform={`translate(${inset + WIDTH / 2} ${-4.6 * WIDTH}) rotate(90)`}>{words().casino.bet(id)}</text>
    </g>
  );
}

function Centre({ view }: { view: View }): JSX.Element {
  const { hard, once } = words().casino.centre;
  const headings: Record<number, string> = { 1: hard, 3: once };
  return (
    <div class="centre">
      {CENTRE.map((row, index) => (
        <div key={row[0]}>
          {headings[index] && <b class="heading">{headings[index]}</b>}
          {row.map((id) => (
            <PicturedSpot key={id} view={view} id={id} />
          ))}
        </div>
      ))}
    </div>
  );
}
