import type { Reading } from "../../rolls/read.ts";
import { rollText } from "../../rolls/roll.ts";
import type { FindingWords } from "../en/findings.ts";

const ROLLS_SHOWN = 8;
const SKIPS_SHOWN = 5;

/** What was read, and then what was skipped, a line each. */
export function accountOf(words: FindingWords, { rolls, as, columns, skipped }: Reading): string[] {
  const first = rolls.slice(0, ROLLS_SHOWN).map(rollText).join(" ");
  const more = skipped.length - SKIPS_SHOWN;
  return [
    words.read(rolls.length, as, columns, rolls.length > ROLLS_SHOWN ? `${first} …` : first),
    ...skipped.slice(0, SKIPS_SHOWN).map(({ line, text }) => words.skipped(line, text)),
    ...(more > 0 ? [words.moreSkipped(more)] : []),
  ];
}
