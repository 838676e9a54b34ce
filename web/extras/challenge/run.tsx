// The run through the five rivals: what this browser keeps of it, and the ways in which it is shown.
import type { JSX } from "preact";
import { HALL_PATH } from "../../../core/extras/challenge/addresses.ts";
import { RIVALS, type Rival, type RivalId } from "../../../core/extras/challenge/rivals.ts";
import { boutsOf, readRun } from "../../../core/extras/challenge/run.ts";
import { linkTo } from "../../route.ts";
import { kept } from "../../storage.ts";
import { Copyable } from "../../ui/copy.tsx";
import { Portrait } from "./faces/portrait.tsx";
import { challengeWords } from "./words.ts";

export const run = kept("challenge", readRun);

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

const EMOJI: Readonly<Record<RivalId, string>> = { pon: "🦝", kuro: "🐱", gama: "🐸", kon: "🦊", fuku: "🦉" };

/** The run so far, as text for a chat. */
export function Share(): JSX.Element {
  const t = challengeWords();
  const { beaten } = run.value;
  const faces = RIVALS.map(({ id }, place) => (place < beaten ? EMOJI[id] : "⬜")).join("");
  const text = [t.shared(beaten, RIVALS.length, boutsOf(run.value)), faces, linkTo(HALL_PATH)].join("\n");
  return <Copyable text={text} label={t.result} action={t.copy} share={{ text }} isRepeat />;
}
