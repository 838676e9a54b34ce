import type { JSX } from "preact";
import type { CrapsTable } from "../../../core/words/narration/craps.ts";
import { toggle } from "../../storage.ts";
import { Controls } from "../../table/controls/controls.tsx";
import { type Prompt, waitingPrompt, whoseTurn } from "../../table/controls/prompt.ts";
import type { Session } from "../../table/session.ts";
import { show } from "../../table/show.ts";
import { BoardWithSides } from "../../table/sides.tsx";
import { Button } from "../../ui/controls/button.tsx";
import { Check } from "../../ui/controls/field.tsx";
import { words } from "../../words/index.ts";
import { Mat } from "./mat.tsx";

const rollsOn = toggle("roll-on", false);

function promptOf(session: Session<CrapsTable>): Prompt {
  const t = words().craps;
  const thrower = session.thrower();
  if (!thrower || thrower !== session.me.value) return waitingPrompt(session);
  const start = thrower.wins + thrower.losses > 0 ? t.playAgain : t.play;
  const act = (): Promise<void> => session.throw(rollsOn.value ? "turn" : "roll");
  return { label: whoseTurn(session) + (session.table.play.point ? t.roll : start), act, throws: true };
}

export function Board({ session }: { session: Session<CrapsTable> }): JSX.Element {
  const t = words();
  const { fair } = session.table;
  const prompt = promptOf(session);
  const help = (
    <section class="side">
      <h2>{t.craps.howToPlay}</h2>
      {t.craps.guide.map((text) => (
        <p key={text}>{text}</p>
      ))}
    </section>
  );
  return (
    <BoardWithSides session={session} help={help}>
      <Mat scene={session.scene} session={session} />
      <Controls session={session} prompt={prompt}>
        {fair && <Check label={t.craps.rollOn} on={rollsOn} />}
        <Button onPress={() => show(session, "leave", session.me.value?.id)}>{t.quit}</Button>
      </Controls>
    </BoardWithSides>
  );
}
