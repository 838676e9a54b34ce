import "../../stage/surface.css";
import "./who-loses.css";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { type Showdown, scores, showdownAfter } from "../../../core/extras/who-loses/contest.ts";
import { handOf } from "../../../core/games/chinchirorin/sets.ts";
import type { Faces } from "../../../core/maths/dice.ts";
import { inOneLine } from "../../../core/words/call.ts";
import { describeHand } from "../../../core/words/narration/hand-names.ts";
import { marksOf } from "../../games/chinchirorin/dice.ts";
import { Dice } from "../../stage/dice/dice.tsx";
import { prepareSound } from "../../stage/sound.ts";
import { useSpaceKey } from "../../table/controls/space-key.ts";
import { Button } from "../../ui/controls/button.tsx";
import { guardAgainstStrayTaps } from "../../ui/controls/press.ts";
import { Screen } from "../../ui/screen.tsx";
import { Confirm, openSheet } from "../../ui/sheet.tsx";
import { words } from "../../words/index.ts";
import { change, contest, nameOf, takeTurn, whoLosesWords } from "./contest.ts";
import { HowMany, Names, People } from "./people.tsx";
import { useShown } from "./use-shown.ts";

export const books = [whoLosesWords];

const inWords = (dice: Faces = []): string => describeHand(handOf(dice), words().bowl);

const wipe = (): void => change({ throws: [] });

/** The last of these throws in words, with what follows from it. */
function callOf(people: number, throws: readonly Faces[]): string {
  const t = whoLosesWords();
  const dice = throws.at(-1) ?? [];
  if (!scores(dice)) return t.blank(dice.toSorted().join("-"));
  const [thrower = 0] = showdownAfter(people, throws.slice(0, -1)).queue;
  const { queue, hands, lowest } = showdownAfter(people, throws);
  const [[next], [loser]] = [queue, lowest];
  const threw = t.threw(nameOf(thrower), inWords(dice));
  if (loser === undefined) return inOneLine([threw, t.tied(queue.map(nameOf))]);
  if (next !== undefined) return inOneLine([threw, t.passTo(nameOf(next))]);
  return inOneLine([loser === thrower ? "" : threw, t.lowestWas(nameOf(loser), inWords(hands[loser]))]);
}

function headingOf({ queue, hands, lowest: [lowest] }: Showdown, people: number): string {
  const t = whoLosesWords();
  if (lowest === undefined) return Object.keys(hands).length === people ? t.tieBreak : "";
  return queue.length > 0 ? t.lowestSoFar(inWords(hands[lowest])) : t.loses(nameOf(lowest));
}

export default function WhoLoses(): JSX.Element {
  const t = whoLosesWords();
  const { names, throws: stored } = contest.value;
  const { throws, toss, isRolling, skip } = useShown(stored);
  const showdown = showdownAfter(names.length, throws);
  const [next] = showdown.queue;
  const [isNew, isOver, isBusy] = [stored.length === 0, next === undefined, throws.length < stored.length];
  const action = useRef<HTMLButtonElement>(null);
  useSpaceKey(action);
  useEffect(prepareSound, []);
  // The verdict turns the throw button into Play again, under a finger that may still be tapping.
  useLayoutEffect(() => {
    if (isOver) guardAgainstStrayTaps();
  }, [isOver]);

  const askToRestart = (): unknown =>
    openSheet(<Confirm title={t.restart} text={t.restartWhy} yes={t.restart} onYes={wipe} />);

  return (
    <Screen title={t.title}>
      <div class={`who-loses ${isOver ? "over" : ""}`}>
        <div class="aim">{isNew ? <HowMany /> : <p>{headingOf(showdown, names.length)}</p>}</div>
        <People showdown={showdown} />
        <div class="surface" aria-hidden="true">
          <Dice
            surface="bowl"
            toss={toss}
            hasStopped={!isRolling}
            marks={toss && !isRolling ? marksOf(toss.roll.faces) : undefined}
            onThrow={isBusy || isOver ? undefined : takeTurn}
            onSkip={skip}
          />
        </div>
        <p class="said" role="status">
          {isNew && t.howTo}
          {isNew && <small>{t.order}</small>}
          {throws.length > 0 && !isRolling && callOf(names.length, throws)}
        </p>
        <div class="buttons">
          {isNew && <Button onPress={() => openSheet(<Names />)}>{t.names}</Button>}
          {!isNew && !isOver && <Button onPress={askToRestart}>{t.restart}</Button>}
          <Button look="action" changes element={action} onPress={isBusy ? undefined : isOver ? wipe : takeTurn}>
            {isOver ? t.again : t.throwAs(nameOf(next ?? 0))}
          </Button>
        </div>
      </div>
    </Screen>
  );
}
