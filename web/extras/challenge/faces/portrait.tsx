import type { JSX } from "preact";
import { MOODS, type Mood, type Remark } from "../../../../core/extras/challenge/bout.ts";
import type { Rival } from "../../../../core/extras/challenge/rivals.ts";
import { challengeWords } from "../words.ts";
import { Fuku, Gama, Kon, Kuro, Pon } from "./characters.tsx";
import { Sweat } from "./features.tsx";

const CHARACTERS = { pon: Pon, kuro: Kuro, gama: Gama, kon: Kon, fuku: Fuku };

interface Props {
  readonly rival: Rival;
  readonly mood?: Mood;
  /** Dims a rival who has not been met yet. */
  readonly isDistant?: boolean;
}

/** A rival's face, sized by `--portrait`. Screen readers skip the picture, since the name is always beside it. */
export function Portrait({ rival, mood = "calm", isDistant }: Props): JSX.Element {
  const Character = CHARACTERS[rival.id];
  return (
    <svg class={`portrait ${isDistant ? "distant" : ""}`} viewBox="0 0 100 100" aria-hidden="true">
      <Character mood={mood} />
      {mood === "worried" && <Sweat />}
    </svg>
  );
}

/** A rival's face, and what they say. */
export function Speech({ rival, occasion, turn }: Remark & { rival: Rival }): JSX.Element {
  const lines = challengeWords().rivals[rival.id].says[occasion];
  const line = lines[turn % lines.length];
  return (
    <div class="speech">
      <Portrait rival={rival} mood={MOODS[occasion]} />
      <div aria-live="polite">
        <q key={line} class="paper">
          {line}
        </q>
      </div>
    </div>
  );
}
