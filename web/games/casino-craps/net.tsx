import { useLiveSignal } from "@preact/signals/utils";
import type { JSX } from "preact";
import { signed } from "../../../core/words/numbers.ts";
import { useInTurn } from "./in-turn.ts";

function Net({ net }: { net: number }): string {
  const latest = useLiveSignal(net);
  const shown = useInTurn(() => latest.value);
  return shown === 0 ? "±0" : signed(shown);
}

/** A seat's winnings. One throw can change all eight, so they take turns with the felt. */
export const netOf = (net: number): JSX.Element => <Net net={net} />;
