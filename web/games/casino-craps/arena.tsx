import type { JSX } from "preact";
import type { CasinoTable } from "../../../core/games/casino-craps/state.ts";
import { Caption } from "../../stage/caption.tsx";
import type { Scene } from "../../stage/scene.ts";
import { Surface } from "../../stage/surface.tsx";
import { ThrowMark } from "../../table/controls/throw-mark.tsx";
import type { Session } from "../../table/session.ts";
import { openSheet } from "../../ui/open-sheet.ts";
import { Dice } from "../../ui/pieces/dice.tsx";
import { words } from "../../words/index.ts";

interface Props {
  readonly scene: Scene<CasinoTable>;
  readonly session?: Session<CasinoTable>;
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
