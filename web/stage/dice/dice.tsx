import "./dice.css";
import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { useLoaded } from "../../ui/hooks.ts";
import { isMotionReduced } from "../flight.ts";
import { knock } from "../sound.ts";
import type { Roll, Toss } from "../stage.ts";
import { useGrip } from "./grip.ts";
import { easedFrom, lying, type Motion, rattling, rolling, waiting } from "./motion.ts";
import { type Mark, paint, viewOf } from "./paint.ts";
import type { Pose } from "./pose.ts";
import { type Flick, type Take, takeFor } from "./recording.ts";
import { SURFACES, type SurfaceName } from "./surfaces.ts";

/** Finer pixels than these cost a slow phone frames, and show no more. */
const MOST_PIXEL_RATIO = 2;

export interface DiceProps {
  readonly surface: SurfaceName;
  readonly toss: Pick<Toss, "number" | "roll"> | null;
  readonly hasStopped: boolean;
  readonly marks?: readonly Mark[] | undefined;
  /** Dice that are not in the hand are shown side by side, without their surface. */
  readonly closeUp?: boolean;
  /** There while the dice may be thrown from this page. */
  readonly onThrow?: (() => unknown) | undefined;
  readonly onSkip?: () => void;
}

/** The take of each throw, so that dice which are picked up and put back lie where they lay. */
const takes = new WeakMap<Roll, Take | undefined>();

/** Dice that stop without having been seen to move have made no sound, so they make one now. */
export function knockIfUnseen(surface: SurfaceName, { pace }: Roll): void {
  if (pace === 0 || isMotionReduced()) knock(SURFACES[surface].sounds.floor, 1);
}

/** The dice on their surface. The call and the action button say and do the same, so screen readers pass these by. */
export function Dice({ surface: name, toss, hasStopped, marks, closeUp, onThrow, onSkip }: DiceProps): JSX.Element {
  const surface = SURFACES[name];
  const recordings = useLoaded(surface.load, name)?.default ?? [];
  const flick = useRef<Flick | undefined>(undefined);
  function release(how: Flick | undefined): void {
    flick.current = how;
    onThrow?.();
  }
  const [isHeld, handlers] = useGrip(onThrow && release, onSkip);
  const roll = toss?.roll;
  const isClose = Boolean(closeUp) && !isHeld;

  // Recordings that arrive in mid-throw are still used, but dice that have stopped stay where they are.
  if (toss && roll && (hasStopped ? !takes.has(roll) : !takes.get(roll))) {
    // A real die that went out of the bowl leaves no faces to land on.
    takes.set(roll, takeFor(roll.faces.length > 0 ? recordings : [], name === "bowl", toss.number, flick.current));
    flick.current = undefined;
  }
  const take = roll && takes.get(roll);
  const motion = useMemo(() => {
    if (roll && hasStopped && !isHeld) return lying(roll, isClose ? undefined : take);
    if (isMotionReduced() || !(toss || isHeld)) return waiting(surface.dice);
    // Until the table's reply and the recordings have both come, the dice stay in the hand.
    return roll && take && !isHeld ? rolling(roll, take, surface) : rattling(surface.dice);
  }, [!toss, roll, take, hasStopped, isHeld, isClose]);

  const shown = isHeld ? undefined : marks;
  const canvas = useCanvas(isClose ? "close-up" : name, motion, hasStopped ? undefined : roll?.since, shown);
  return (
    <canvas
      ref={canvas}
      class={`dice ${onThrow ? "ready" : ""}`}
      data-view={isClose ? "close-up" : name}
      data-state={isHeld ? "held" : !toss ? "waiting" : hasStopped ? "stopped" : roll ? "rolling" : "rattling"}
      data-faces={hasStopped ? roll?.faces.join(" ") : undefined}
      {...handlers}
    />
  );
}

/** Plays a motion on a canvas, with its sounds, from `since` or else from now. Nothing is drawn while the dice are still. */
function useCanvas(
  view: SurfaceName | "close-up",
  motion: Motion,
  since?: number,
  marks?: readonly Mark[],
): RefObject<HTMLCanvasElement | null> {
  const element = useRef<HTMLCanvasElement>(null);
  const poses = useRef<readonly Pose[]>([]);
  const draw = useRef(() => {});
  draw.current = (): void => {
    const context = element.current?.getContext("2d");
    if (context) paint(context, poses.current, viewOf(view, context.canvas.width, context.canvas.height), marks);
  };

  useLayoutEffect(() => {
    const resized = new ResizeObserver(([entry]) => {
      if (!entry) return;
      const { target, contentRect: box } = entry;
      const ratio = Math.min(devicePixelRatio, MOST_PIXEL_RATIO);
      Object.assign(target, { width: box.width * ratio, height: box.height * ratio });
      draw.current();
    });
    if (element.current) resized.observe(element.current);
    return () => resized.disconnect();
  }, []);

  useLayoutEffect(() => {
    const played = isMotionReduced() || poses.current.length === 0 ? motion : easedFrom(poses.current, motion);
    const began = performance.now() - (since ? Date.now() - since : 0);
    let heard = performance.now() - began;
    let frame = requestAnimationFrame(function next(now): void {
      const time = Math.min(Math.max(heard, now - began), played.length);
      for (const [sound, force] of played.impacts?.(heard, time) ?? []) knock(sound, force);
      heard = time;
      poses.current = played.posesAt(time);
      draw.current();
      if (time < played.length) frame = requestAnimationFrame(next);
    });
    return () => cancelAnimationFrame(frame);
  }, [motion]);

  return element;
}
