import { useLayoutEffect, useState } from "preact/hooks";
import { scores } from "../../../core/extras/who-loses/contest.ts";
import type { Faces } from "../../../core/maths/dice.ts";
import { GLIMPSE_MS, PACES, TIMING } from "../../stage/pace.ts";
import { pace } from "../../stage/scene.ts";
import { knock } from "../../stage/sound.ts";

interface Shown {
  /** The throws whose dice have stopped. */
  readonly throws: readonly Faces[];
  /** The faces that have landed, while the next throw tumbles. */
  readonly landing: Faces | undefined;
}

/** Shows new throws one at a time, at a table's pace. Those that were stored before the page came are shown at once. */
export function useShown(throws: readonly Faces[]): Shown {
  const [{ count, landing }, setShown] = useState<{ count: number; landing?: Faces }>({ count: throws.length });
  if (count > throws.length) setShown({ count: throws.length });
  const [last, next] = [throws[count - 1], throws[count]];

  useLayoutEffect(() => {
    if (!next) return;
    const share = PACES[pace.peek()];
    const pause = last && !scores(last) ? GLIMPSE_MS * (1 + share) : 0;
    const at = (time: number, show: () => void): number => setTimeout(show, pause + time * share);
    const land = (time: number, die: number): number =>
      at(time, () => {
        setShown({ count, landing: next.slice(0, die + 1) });
        knock("bowl");
      });
    const timers = [
      at(0, () => setShown({ count, landing: [] })),
      ...TIMING.lands.map(land),
      at(TIMING.named, () => setShown({ count: count + 1 })),
    ];
    return () => timers.forEach(clearTimeout);
  }, [count, next?.join()]);

  return { throws: throws.slice(0, count), landing };
}
