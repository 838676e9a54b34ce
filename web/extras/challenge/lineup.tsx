import "./lineup.css";
import type { JSX } from "preact";
import { RIVALS, type Rival } from "../../../core/extras/challenge/rivals.ts";
import { Portrait } from "./faces/portrait.tsx";
import { run } from "./saved.ts";

/** A rival's face as this run has left it: beaten, next, or still to come. */
export function RivalSoFar({ rival }: { rival: Rival }): JSX.Element {
  const ahead = RIVALS.indexOf(rival) - run.value.beaten;
  return <Portrait rival={rival} mood={ahead < 0 ? "beaten" : "calm"} isDistant={ahead > 0} />;
}

export function Lineup(): JSX.Element {
  return (
    <div class="lineup">
      {RIVALS.map((rival) => (
        <RivalSoFar key={rival.id} rival={rival} />
      ))}
    </div>
  );
}
