import "./board.css";
import "./boxes.css";
import "./centre.css";
import "./half-table.css";
import type { JSX } from "preact";
import { Faces } from "../../../ui/pieces/dice.tsx";
import { Puck } from "../../../ui/pieces/puck.tsx";
import { words } from "../../../words/index.ts";
import { Boxes } from "../felt/boxes.tsx";
import { FieldSpot } from "../felt/field.tsx";
import { PicturedSpot } from "../felt/spot/pictured.tsx";
import { Spot } from "../felt/spot/spot.tsx";
import { CENTRE, limitsOf, type View } from "../felt/view.ts";
import { Lines } from "./lines.tsx";

/** One end of a casino's table, and its centre. */
export function HalfTable({ view }: { view: View }): JSX.Element {
  const t = words().casino;
  const { rules, play } = view;
  const bar = (
    <>
      {t.bar(rules.bar)} <Faces faces={[rules.bar / 2, rules.bar / 2]} />
    </>
  );
  const limits = limitsOf(rules);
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
