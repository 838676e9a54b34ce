import "./upright.css";
import type { JSX } from "preact";
import { Puck } from "../../../ui/pieces/chip.tsx";
import { words } from "../../../words/index.ts";
import { Boxes } from "./boxes.tsx";
import { FieldSpot, Spot, stateOf } from "./spot/spot.tsx";
import { placardOf, type View } from "./view.ts";

/** The end of a casino's table, narrowed for a phone: the numbers, and the two lines curving round the come and the field. */
export function Upright({ view }: { view: View }): JSX.Element {
  const t = words().casino;
  const { rules, play } = view;
  return (
    <section class={`layout upright ${rules.crapless ? "crapless" : ""}`} aria-label={t.felt}>
      <Boxes view={view} />
      {(rules.crapless ? ["pass"] : ["pass", "dont-pass"]).map((id) => (
        <i key={id} class={`line ${stateOf(view, id)}`} />
      ))}
      {play.point === null && !view.offers && <Puck on={false} />}
      <Spot view={view} id="come" class="band come" note="" />
      <Spot view={view} id="dont-come" class="dont-come-bar" note={t.bar(rules.bar)} />
      <FieldSpot view={view} />
      <Spot view={view} id="dont-pass" class="band dont-pass" note={t.bar(rules.bar)} />
      <Spot view={view} id="dont-pass-odds" class="odds laid">
        {t.odds}
      </Spot>
      <Spot view={view} id="pass" class="band pass" note={placardOf(rules)} />
      <Spot view={view} id="pass-odds" class="odds">
        {t.odds}
      </Spot>
    </section>
  );
}
