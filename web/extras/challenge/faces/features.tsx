// What all the faces share. Each is drawn on a square of 100, and is the same on both sides of x = 50.
import type { ComponentChildren, JSX } from "preact";
import type { Mood } from "../../../../core/extras/challenge/bout.ts";

export const INK = "#24160a";
export const CREAM = "#fbf0d9";

export interface Feeling {
  readonly mood: Mood;
}

/** Draws the left half of something, and its mirror image. */
export function Both({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <>
      <g>{children}</g>
      <g transform="matrix(-1 0 0 1 100 0)">{children}</g>
    </>
  );
}

export function Line({ d, colour = INK, width = 2 }: { d: string; colour?: string; width?: number }): JSX.Element {
  return <path d={d} fill="none" stroke={colour} stroke-width={width} stroke-linecap="round" stroke-linejoin="round" />;
}

interface EyeProps extends Feeling {
  /** The middle of the left eye, and its radius. */
  readonly at: readonly [x: number, y: number, radius: number];
  readonly iris?: string;
  /** The colour of a shut eye, which must show against the fur round it. */
  readonly lash?: string;
  /** The colour of a lid that hangs over a calm eye. */
  readonly lid?: string;
  /** The pupil's width and height. */
  readonly pupil?: readonly [number, number];
}

function Eye({ mood, iris = "#fff", lash = INK, lid, pupil: [rx, ry] = [5.5, 5.5] }: EyeProps): JSX.Element {
  if (mood === "pleased") return <Line d="M-9 4Q0-10 9 4" colour={lash} width={4} />;
  if (mood === "beaten") {
    return (
      <>
        <path d="M-6 7q-6 11-1 14t6-3q0-4-5-11" fill="#8fd8ff" />
        <Line d="M-8-6 7 0-8 6" colour={lash} width={4} />
      </>
    );
  }
  const isWorried = mood === "worried";
  return (
    <>
      <circle r="10" fill={iris} />
      <ellipse cx="1" cy="1" rx={isWorried ? rx * 0.6 : rx} ry={isWorried ? ry * 0.6 : ry} fill={INK} />
      {isWorried ? <Line d="M-10-12 7-17" colour={lash} width={3} /> : <circle cx="3" cy="-1" r="1.8" fill="#fff" />}
      {lid && !isWorried && <path d="M-11-3a11.4 11.4 0 0 1 22 0z" fill={lid} />}
      {lid && !isWorried && <Line d="M-11-3h22" colour={lash} width={2.5} />}
    </>
  );
}

export function Eyes(props: EyeProps): JSX.Element {
  const [x, y, radius] = props.at;
  return (
    <Both>
      <g transform={`translate(${x} ${y}) scale(${radius / 10})`}>
        <Eye {...props} />
      </g>
    </Both>
  );
}

const SHUT_MOUTHS = { calm: "M-9 0q4.5 5 9-1 4.5 6 9 1", worried: "M-8 4q2-4 5.3-1t5.4 0 5.3 1" };
const OPEN_MOUTHS = { pleased: "M-9 0q9 2 18 0-1 11-9 11T-9 0", beaten: "M-7 9q0-9 7-9t7 9q-7-2-14 0" };

export function Mouth({ mood, y, colour = INK }: Feeling & { y: number; colour?: string }): JSX.Element {
  return (
    <g transform={`translate(50 ${y})`}>
      {mood === "calm" || mood === "worried" ? (
        <Line d={SHUT_MOUTHS[mood]} colour={colour} width={1.8} />
      ) : (
        <path d={OPEN_MOUTHS[mood]} fill="#7a1a1e" />
      )}
      {mood === "pleased" && <ellipse cy="8" rx="4.5" ry="2.6" fill="#f28b8b" />}
    </g>
  );
}

export const Sweat = (): JSX.Element => <path d="M83 27q-7 11-3 14.5t8-1.5q1-4-5-13" fill="#8fd8ff" stroke="#fff" />;
