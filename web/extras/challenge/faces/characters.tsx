import type { JSX } from "preact";
import { Both, CREAM, Eyes, type Feeling, INK, Line, Mouth } from "./features.tsx";

/** A tanuki in a cook's headband, with the leaf that he does his tricks with. */
export function Pon({ mood }: Feeling): JSX.Element {
  return (
    <>
      <path d="M0 0h100v100H0z" fill="#f2b455" />
      <path d="M12 100q4-20 38-20t38 20z" fill="#27457a" />
      <Line d="m36 84 14 16 14-16" colour={CREAM} width={5} />
      <Both>
        <circle cx="25" cy="27" r="11" fill="#4a2f1c" />
        <circle cx="26" cy="28" r="5.5" fill="#d9a77c" />
      </Both>
      <path
        d="M50 22C28 22 19 36 16 52l-6 9 7 2-3 6C24 82 36 86 50 86s26-4 36-17l-3-6 7-2-6-9C81 36 72 22 50 22"
        fill="#a06f42"
      />
      <Both>
        <path d="M45 48c-3-8-16-7-22 3s-4 20 5 19 19-12 17-22" fill="#4a2f1c" />
      </Both>
      <ellipse cx="50" cy="71" rx="17" ry="14" fill={CREAM} />
      <Line d="M22 38q28-13 56 0" colour="#fff" width={7} />
      <Line d="m28 38 2-5m9 2 2-5m9 4 2-5m9 6 2-5m8 8 2-5" colour="#27457a" />
      <path d="M44 24c-2-11 8-17 21-15-1 12-9 19-21 15" fill="#4c9a3f" />
      <Line d="M41 27 59 14" colour="#2c6425" width={1.5} />
      <Eyes mood={mood} at={[35, 54, 6]} lash={CREAM} />
      <ellipse cx="50" cy="64" rx="5.5" ry="4" fill={INK} />
      <Mouth mood={mood} y={71} />
    </>
  );
}

/** An alley cat with a torn ear and a red neckerchief. */
export function Kuro({ mood }: Feeling): JSX.Element {
  return (
    <>
      <path d="M0 0h100v100H0z" fill="#8fc1d9" />
      <path d="M20 100q4-22 30-22t30 22z" fill="#2b2b36" />
      <path d="M25 78h50l2 8-27 14-27-14z" fill="#c4202a" />
      <path d="M18 48 19 12l25 17zM82 48l-.5-17-7-2 6.5-5V12L56 29z" fill="#2b2b36" />
      <path d="m23 36 .5-15L36 30zM72 33l-8-3 9-7z" fill="#e79aa6" />
      <path
        d="M50 25C28 25 16 38 16 54l-5 6 6 2c3 14 17 22 33 22s30-8 33-22l6-2-5-6C84 38 72 25 50 25"
        fill="#2b2b36"
      />
      <path d="M50 52c-3 9-15 11-15 21 0 7 8 11 15 11s15-4 15-11c0-10-12-12-15-21" fill={CREAM} />
      <Eyes mood={mood} at={[34, 51, 8]} iris="#d8e85a" lid="#2b2b36" lash="#b9b9cc" pupil={[2.4, 8]} />
      <path d="M45.5 63h9L50 68.5z" fill="#d9667a" />
      <Mouth mood={mood} y={70} />
      <Both>
        <Line d="M32 66 9 65m23 5-21 5" colour="#fff" width={1} />
      </Both>
      <Line d="m56 32 8 6m-2-6-4 6" colour="#b9b9cc" width={1.3} />
    </>
  );
}

const TOAD_MOUTHS = {
  calm: "M20 66q30 5 60 0",
  pleased: "M20 62q30 20 60 0",
  worried: "M21 70q8-6 15-2t14 0 14 0 15 2",
  beaten: "M23 75q27-18 54 0",
};

/** A toad under a ferryman's straw hat, with a reed in his mouth. */
export function Gama({ mood }: Feeling): JSX.Element {
  return (
    <>
      <path d="M0 0h100v100H0z" fill="#34598f" />
      <path d="M6 100q4-20 44-20t44 20z" fill="#8a6a34" />
      <Line d="m22 88-4 12m16-10-2 10m34-10 2 10m10-12 4 12" colour="#5e4620" width={1.5} />
      <ellipse cx="50" cy="62" rx="39" ry="27" fill="#7ba047" />
      <path d="M17 73q33-6 66 0c-6 11-19 17-33 17s-27-6-33-17" fill="#e8e2a8" />
      <Both>
        <circle cx="30" cy="42" r="13" fill="#7ba047" />
        <circle cx="18" cy="57" r="2" fill="#587a30" />
        <circle cx="25" cy="59" r="1.4" fill="#587a30" />
        <circle cx="46" cy="57" r="1.3" fill={INK} />
      </Both>
      <Eyes mood={mood} at={[30, 44, 8.5]} iris="#f5d27e" lid="#587a30" pupil={[6.5, 3.4]} />
      <path d="M50 6 91 29q-41 5-82 0z" fill="#e0bc6c" />
      <Line d="M50 7 29 30m21-23-7 24m7-24 7 24M50 7l21 23M10 29q40 5 80 0" colour="#9c7831" width={1.2} />
      <Line d={TOAD_MOUTHS[mood]} width={2.6} />
      <Line d="M66 69q12 4 21 12" colour="#cfe39a" />
      <Line d="m85 79 5 5" colour="#6b4423" width={5} />
    </>
  );
}

/** A fox in an innkeeper's kimono, with a blossom on her hairpin. */
export function Kon({ mood }: Feeling): JSX.Element {
  return (
    <>
      <path d="M0 0h100v100H0z" fill="#6d2a5c" />
      <path d="M16 100q6-22 34-22t34 22z" fill="#c4202a" />
      <Line d="m35 81 15 18 15-18" colour={CREAM} width={6} />
      <Both>
        <path d="M20 46C15 32 18 17 24 7c11 6 18 14 22 24z" fill="#ec8a35" />
        <path d="M25 37c-2-7-1-14 1-20 6 4 9 8 11 14z" fill="#4a2f1c" />
      </Both>
      <path d="M50 26C30 26 20 38 10 60c14 8 28 14 40 27 12-13 26-19 40-27C80 38 70 26 50 26" fill="#ec8a35" />
      <path d="M10 60c16-4 32-1 40 12 8-13 24-16 40-12C78 73 64 77 50 88 36 77 22 73 10 60" fill="#fff8ec" />
      <Both>
        <Line d="M29 51q-4-1-7-5" colour="#c4202a" width={2.6} />
        <ellipse cx="41" cy="37" rx="3" ry="1.8" fill="#fff8ec" />
        <ellipse cx="28" cy="65" rx="5" ry="2.6" fill="#ffb9b0" />
      </Both>
      <Eyes mood={mood} at={[35, 51, 6.5]} iris="#ffe9ad" lid="#b9542a" pupil={[3.6, 7]} />
      <ellipse cx="50" cy="70" rx="4" ry="3" fill={INK} />
      <g transform="translate(15 24) scale(.7)">
        <Mouth mood={mood} y={73} colour="#c4202a" />
      </g>
      <Line d="m62 36 27-12m-5 3v13m4-15v10" colour="#f5d27e" width={1.6} />
      <Line d="M72 27h.1m4.4 3.3h.1m-1.8 5.2h.1m-5.7 0h.1m-1.8-5.2h.1" colour="#ffc9d9" width={6} />
      <circle cx="72" cy="31.7" r="2" fill="#c4202a" />
    </>
  );
}

/** An owl with a monocle and a banker's collar. */
export function Fuku({ mood }: Feeling): JSX.Element {
  return (
    <>
      <path d="M0 0h100v100H0z" fill="#1c1838" />
      <circle cx="50" cy="44" r="41" fill="#e9cf86" />
      <path d="M10 100q4-24 40-24t40 24z" fill="#15121c" />
      <path d="M35 80h30L50 104z" fill="#fff" />
      <path d="m50 90-11-5v10l22-10v10z" fill="#c4202a" />
      <path d="M15 14c9 8 18 9 35 9s26-1 35-9c1 9-1 14-3 18 8 24 0 52-32 52S10 56 18 32c-2-4-4-9-3-18" fill="#6b5a70" />
      <Both>
        <circle cx="35" cy="52" r="17" fill="#e4dccf" />
      </Both>
      <Eyes mood={mood} at={[35, 52, 9.5]} iris="#f59e2e" lid="#9a8a9c" />
      {mood === "calm" && <Line d="M21 35q17 1 29 13 12-12 29-13" colour="#3a2f40" width={4} />}
      <path d="M50 56q6 3 5 7l-5 11-5-11q-1-4 5-7" fill="#e0a82e" stroke="#7d5412" />
      <Line d="m45 28 5 4 5-4M33 74l3 3 3-3m22 0 3 3 3-3" colour="#3a2f40" width={1.5} />
      <g transform={mood === "beaten" ? "translate(12 28)" : undefined}>
        <circle cx="65" cy="52" r="12.5" fill="#fff3" stroke="#b8860b" stroke-width="2.2" />
        <Line d="M76 59q8 14 1 30" colour="#f5d27e" width={1.2} />
      </g>
    </>
  );
}
