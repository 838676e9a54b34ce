import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { scores } from "../../../core/extras/who-loses/contest.ts";
import type { Faces } from "../../../core/maths/dice.ts";
import { hangsOnLastDie } from "../../games/chinchirorin/dice.ts";
import { knockIfUnseen } from "../../stage/dice/dice.tsx";
import { GLIMPSE_MS, PACES, timesOf } from "../../stage/pace.ts";
import { pace } from "../../stage/scene.ts";
import type { Roll } from "../../stage/stage.ts";

interface Shown {
  /** The throws whose dice have stopped. */
  readonly throws: readonly Faces[];
  readonly toss: { readonly number: number; readonly roll: Roll } | null;
  readonly isRolling: boolean;
  /** Stops the dice that are rolling. */
  readonly skip: () => void;
}

/** Numbers the throws across contests, so that each contest does not open with the same motion. */
let tosses = 0;

const tossOf = (faces: Faces, share: number): NonNullable<Shown["toss"]> => ({
  number: tosses++,
  roll: { faces, since: Date.now(), pace: share, spinsOn: hangsOnLastDie(faces.slice(0, -1)) },
});

/** Shows new throws one at a time, at a table's pace. Those that were stored before the page came are shown at once. */
export function useShown(throws: readonly Faces[]): Shown {
  const [{ count, toss, isRolling = false }, setShown] = useState<Partial<Shown> & { count: number }>({
    count: throws.length,
  });
  if (count > throws.length) setShown({ count: throws.length });
  const [last, next] = [throws[count - 1], throws[count]];
  const stored = useMemo(() => last && tossOf(last, 0), [last?.join()]);

  useLayoutEffect(() => {
    if (!next) return;
    const share = PACES[pace.peek()];
    const begin = (): void => {
      const toss = tossOf(next, share);
      const stop = (): void => {
        knockIfUnseen("bowl", toss.roll);
        setShown({ count: count + 1, toss });
      };
      setShown({ count, toss, isRolling: true });
      timer = setTimeout(stop, timesOf({ spinsOn: toss.roll.spinsOn, weight: "quiet" }, share).stopped);
    };
    let timer = setTimeout(begin, last && !scores(last) ? GLIMPSE_MS : 0);
    return () => clearTimeout(timer);
  }, [count, next?.join()]);

  const skip = (): unknown => isRolling && toss && setShown({ count: count + 1, toss });
  return { throws: throws.slice(0, count), toss: toss ?? stored ?? null, isRolling, skip };
}
