import type { JSX } from "preact";
import type { CrapsTable } from "../../../core/words/narration/craps.ts";
import { Check } from "../../parts/check.tsx";
import { Dice } from "../../parts/dice.tsx";
import type { Scene } from "../../stage/scene.ts";
import { toggle } from "../../storage.ts";
import { Caption } from "../../table/caption.tsx";
import { Controls } from "../../table/controls.tsx";
import { type Prompt, waitingPrompt } from "../../table/prompt.ts";
import type { Session } from "../../table/session.ts";
import { Surface } from "../../table/surface.tsx";
import { ThrowMark } from "../../table/throw-mark.tsx";
import { words } from "../../words/index.ts";

const rollsOn = toggle("roll-on", false);

const POINTS = [4, 5, 6, 8, 9, 10];

export function Arena({ scene, session }: { scene: Scene; session?: Session }): JSX.Element {
  const t = words().craps;
  const { point } = (scene.stage.table.value as CrapsTable).play;
  const toss = scene.stage.toss.value;
  const me = session?.me.value;
  const prompt = session?.table.fair ? promptOf(session) : undefined;
  return (
    <div class="arena">
      <p class="target">{point ? t.target(point) : t.comeOut}</p>
      <div class="stage">
        <Surface scene={scene} class="mat" onTap={prompt?.act}>
          <span class="points">
            {POINTS.map((number) => (
              <span key={number}>
                {number}
                {number === point && <i class="puck on">{t.puckOn}</i>}
              </span>
            ))}
          </span>
          <Dice toss={toss} count={2} />
        </Surface>
        {session && <ThrowMark session={session} />}
      </div>
      <Caption scene={scene}>{me ? t.greeting(me.name) : words().watchOrSit}</Caption>
    </div>
  );
}

function promptOf(session: Session): Prompt {
  const t = words().craps;
  const table = session.table as CrapsTable;
  const thrower = session.thrower();
  if (!thrower) return waitingPrompt(session);
  const start = thrower.wins + thrower.losses > 0 ? t.playAgain : t.play;
  const act = (): Promise<void> => session.throw(rollsOn.value ? "turn" : "roll");
  return { label: table.play.point ? t.roll : start, act, throws: true };
}

export function Board({ session }: { session: Session }): JSX.Element {
  return (
    <div class="board">
      <Arena scene={session.scene} session={session} />
      <Controls session={session} prompt={promptOf(session)}>
        {session.table.fair && <Check label={words().craps.rollOn} on={rollsOn} />}
        <button type="button" class="plain" onClick={() => session.quit()}>
          {words().quit}
        </button>
      </Controls>
    </div>
  );
}
