import type { JSX } from "preact";
import { handOf, pointOf } from "../../../core/games/chinchirorin/hands.ts";
import { type BowlTable, bankerOf, setOf, stakeOf, stakers } from "../../../core/games/chinchirorin/round.ts";
import { rankOf } from "../../../core/games/chinchirorin/sets.ts";
import { type Reader, who } from "../../../core/words/call.ts";
import { markOf } from "../../../core/words/narration/hand-names.ts";
import { Dice } from "../../parts/dice.tsx";
import type { Scene } from "../../stage/scene.ts";
import type { Toss } from "../../stage/stage.ts";
import { Caption } from "../../table/caption.tsx";
import type { Session } from "../../table/session.ts";
import { Surface } from "../../table/surface.tsx";
import { ThrowMark } from "../../table/throw-mark.tsx";
import { words } from "../../words/index.ts";

function targetOf(table: BowlTable, reader: Reader): string {
  const t = words().bowl;
  const { queue, hands } = table.play;
  const banker = bankerOf(table);
  const best = Object.entries(queue ? hands : {})
    .filter(([id]) => banker === null || id === banker)
    .sort(([, a], [, b]) => rankOf(setOf(table), a) - rankOf(setOf(table), b))[0];
  if (best) {
    const holder = who(table, best[0], reader);
    return (holder.is === "you" ? t.holds : t.beat)(holder, markOf(best[1], t));
  }
  if (banker === null) return t.pot(stakers(table).reduce((pot, player) => pot + stakeOf(player), 0));
  return (queue ? t.throwsFirst : t.banks)(who(table, banker, reader));
}

/** With a pair, the odd die is the one that counts. */
function marksOf({ faces, named }: Toss): string[] | undefined {
  if (!named || faces.length === 0) return;
  const point = pointOf(handOf(faces));
  if (point === null) return faces.map(() => "lit");
  return point ? faces.map((face) => (face === point ? "lit" : "dim")) : undefined;
}

interface Props {
  readonly scene: Scene;
  readonly session?: Session;
  readonly onTap?: (() => unknown) | undefined;
}

export function Arena({ scene, session, onTap }: Props): JSX.Element {
  const t = words().bowl;
  const table = scene.stage.table.value as BowlTable;
  const toss = scene.stage.toss.value;
  const set = setOf(table);
  const thrown = toss?.named?.before as BowlTable | undefined;
  const out = toss?.named?.throw.dice === "out";
  return (
    <div class="arena">
      <p class="target">{targetOf(table, session?.reader.value ?? null)}</p>
      <div class="stage">
        <Surface scene={scene} class="bowl" onTap={onTap}>
          <Dice toss={out ? null : toss} count={3} marks={toss ? marksOf(toss) : undefined} />
        </Surface>
        {thrown && <p class="tries">{t.tries(thrown.play.blanks + 1, set.tries)}</p>}
        {session && <ThrowMark session={session} />}
      </div>
      <Caption scene={scene}>{set.pot ? t.howToStartPot : t.howToStart}</Caption>
    </div>
  );
}
