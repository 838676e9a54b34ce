import type { JSX } from "preact";
import { Dice } from "../../parts/dice.tsx";
import { openSheet } from "../../parts/open-sheet.ts";
import type { Scene } from "../../stage/scene.ts";
import { Caption } from "../../table/caption.tsx";
import type { Session } from "../../table/session.ts";
import { Surface } from "../../table/surface.tsx";
import { ThrowMark } from "../../table/throw-mark.tsx";
import { words } from "../../words/index.ts";

interface Props {
  readonly scene: Scene;
  readonly session?: Session;
}

export function Arena({ scene, session }: Props): JSX.Element {
  const t = words().casino;
  const toss = scene.stage.toss.value;
  const call = scene.call.value;
  return (
    <div class="stick">
      <Surface scene={scene} class="lane">
        <Dice toss={toss} count={2} />
      </Surface>
      <Caption scene={scene}>{t.welcome}</Caption>
      {session && (
        <div class="stick-tools">
          <ThrowMark session={session} />
          {call && call.receipts.length > 0 && (
            <button
              type="button"
              class="slip"
              aria-label={t.allReceipts(call.receipts.length)}
              onClick={() => openSheet(import("./receipts-sheet.tsx").then(({ Receipts }) => <Receipts call={call} />))}
            >
              <span>{call.receipts.length}</span>
            </button>
          )}
        </div>
      )}
    </div>
  );
}
