import "./bowl.css";
import type { JSX } from "preact";
import { type BowlTable, bankerOf, setOf, stakeOf, stakers } from "../../../core/games/chinchirorin/round.ts";
import { type Hand, rankOf } from "../../../core/games/chinchirorin/sets.ts";
import type { Faces as Throw } from "../../../core/maths/dice.ts";
import { type Beat, facesOf, standingThrows } from "../../../core/table/beats.ts";
import { playerOf, type Thrower } from "../../../core/table/table.ts";
import { who } from "../../../core/words/call.ts";
import { markOf } from "../../../core/words/narration/hand-names.ts";
import { Arena } from "../../stage/arena.tsx";
import type { Scene } from "../../stage/scene.ts";
import { Surface } from "../../stage/surface.tsx";
import { ThrowMark } from "../../table/controls/throw-mark.tsx";
import type { Session } from "../../table/session.ts";
import { Chip } from "../../ui/pieces/chip.tsx";
import { Faces } from "../../ui/pieces/dice.tsx";
import { Avatar } from "../../ui/pieces/player.tsx";
import { words } from "../../words/index.ts";
import { marksOf } from "./dice.ts";
import { Ladder } from "./ladder.tsx";

/** The dice that gave this thrower their latest hand. */
export function handDice(past: readonly Beat[], thrower: Thrower): Throw {
  const gaveHand = ({ events }: Beat): boolean =>
    events.some((event) => event.type === "hand" && event.thrower === thrower);
  const beat = standingThrows(past).findLast(gaveHand);
  return beat ? facesOf(beat).toSorted() : [];
}

/** The banker's hand, or the best so far in a pot. */
export function handToBeat(table: BowlTable): [Thrower, Hand] | undefined {
  const { queue, hands } = table.play;
  const banker = bankerOf(table);
  return Object.entries(queue ? hands : {})
    .filter(([id]) => banker === null || id === banker)
    .sort(([, a], [, b]) => rankOf(setOf(table), a) - rankOf(setOf(table), b))[0];
}

interface Props {
  readonly scene: Scene<BowlTable>;
  readonly session?: Session | undefined;
}

/** Whom to beat, by their face: a player's, or the house's own. */
function Target({ scene, session, table }: Props & { table: BowlTable }): JSX.Element {
  const t = words().bowl;
  const [holder = bankerOf(table), hand] = handToBeat(table) ?? [];
  if (holder === null) {
    const pot = stakers(table).reduce((sum, player) => sum + stakeOf(player), 0);
    return (
      <>
        {pot > 0 && <Chip amount={pot} blank />}
        {pot > 0 ? t.pot(pot) : t.noPot}
      </>
    );
  }
  const player = playerOf(table, holder);
  const rival = who(table, holder, scene.reader.value);
  const aim = hand && (rival.is === "you" ? t.holds : t.beat)(rival, markOf(hand, t));
  return (
    <>
      <Avatar player={player} portrait={player && session?.guided?.portraitOf?.(player)} />
      <span>{aim ?? (table.play.queue ? t.throwsFirst : t.banks)(rival)}</span>
      {hand && <Faces faces={handDice(scene.past.value, holder)} />}
    </>
  );
}

export function Bowl({ scene, session }: Props): JSX.Element {
  const t = words().bowl;
  const table = scene.stage.table.value;
  const set = setOf(table);
  const thrown = scene.stage.toss.value?.named;
  // A round's last throw is read under its own banker, and a replay ends there.
  const isRead = !session || scene.stage.reading.value;
  const aimed = thrown && isRead && thrown.before.rounds < table.rounds ? thrown.before : table;
  const isOver = session?.isAtPodium && aimed === table;
  // Real dice have a bowl of their own, so the room goes to the hands.
  const isSmall = session && !table.fair;
  return (
    <Arena
      scene={scene}
      target={!isOver && <Target scene={scene} session={session} table={aimed} />}
      hint={set.pot ? t.howToStartPot : t.howToStart}
    >
      <div class={`bowl-place ${isSmall ? "small" : ""}`}>
        <Surface scene={scene} marks={thrown && marksOf(facesOf(thrown))} />
        {isSmall && <Ladder table={table} marked={handToBeat(table)?.[1]} />}
        {thrown && <p class="tries">{t.tries(thrown.before.play.blanks + 1, set.tries)}</p>}
        {session && <ThrowMark session={session} />}
      </div>
    </Arena>
  );
}
