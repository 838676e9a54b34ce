import type { JSX } from "preact";
import { everyThrow, totalOf } from "../../../worker/rules/dice.ts";
import { expectation, type Step } from "../../../worker/rules/expectation.ts";
import { toNumber, toText } from "../../../worker/rules/fraction.ts";
import { verdictOf } from "../../../worker/rules/games/craps/line.ts";
import { percent } from "../../words/numbers.ts";
import type { Guide } from "../page-game.ts";
import { crapsWords } from "./words.ts";

/** 0 stands for the come-out. */
function stepsFrom(point: number): Step<number>[] {
  return everyThrow(2).map((dice) => {
    const verdict = verdictOf(point || null, totalOf(dice));
    if (verdict === "win" || verdict === "lose") return { gain: verdict === "win" ? 1 : 0 };
    return { gain: 0, next: point || totalOf(dice) };
  });
}

function Rules(): JSX.Element {
  const chance = expectation(0, String, stepsFrom);
  const paragraphs = [...crapsWords().guide, crapsWords().chance(toText(chance), percent(toNumber(chance)))];
  return (
    <>
      {paragraphs.map((text) => (
        <p key={text}>{text}</p>
      ))}
    </>
  );
}

export default {
  loadWords: crapsWords.load,
  Rules,
  choices: () => [],
  kindOf: (dice) => ({ label: `${totalOf(dice)}`, order: totalOf(dice) }),
} satisfies Guide;
