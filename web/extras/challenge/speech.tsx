import "./speech.css";
import type { JSX } from "preact";
import { MOODS, type Remark } from "../../../core/extras/challenge/remarks.ts";
import type { Rival } from "../../../core/extras/challenge/rivals.ts";
import type { ChallengeWords } from "../../../core/extras/challenge/words/en.ts";
import { Portrait } from "./faces/portrait.tsx";

interface Props extends Partial<Remark> {
  readonly t: ChallengeWords;
  readonly rival: Rival;
  readonly occasion: Remark["occasion"];
}

/** A rival's face, and what they say. */
export function Speech({ t, rival, occasion, turn = 0 }: Props): JSX.Element {
  const lines = t.rivals[rival.id].says[occasion];
  const line = lines[turn % lines.length];
  return (
    <div class="speech">
      <Portrait rival={rival} mood={MOODS[occasion]} />
      <div aria-live="polite">
        <q key={line}>{line}</q>
      </div>
    </div>
  );
}
