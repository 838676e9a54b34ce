// Tells the rolls on a line from the titles, labels, dates and remarks around them.
import type { Problem } from "../problem.ts";
import { DATE_OF_FACES, excerpt, MONTH, mistake, type ReadAs, tidied } from "./roll.ts";

/** A line in two parts: the words that should all be rolls, and the remarks around them. */
interface Parted {
  readonly words: readonly string[];
  readonly remarks: readonly string[];
}

const SEPARATORS = /[\s,;|"'、。()[\]]+/;
/** A # may also number something, or begin a spreadsheet's error such as #N/A. */
const COMMENT = /(#(?!\d|[A-Z/0]{1,9}[!?]|N\/A)|\/\/).*/;
/** What follows a hand, such as "- lost 45". Its one number is no roll. */
const OUTCOME = /(\s\p{Pd} (?=\p{L})|\b(won|lost)\b)\D{0,60}[\d,]{0,9}\D{0,60}$/iu;
const COUNT = /#\d+|\b\d{1,6} (rolls|throws|hands|shooters)\b/gi;
const LABEL = /^\W{0,3}(\p{L}[^:]{0,40}|\d+\p{L}[^:]{0,40}):/u;
const DATE_OR_TIME = new RegExp(
  [
    String.raw`\b\d{4}[-/.年]\d\d?[-/.月]\d\d?[日T]?|\b\d\d?[-/.]\d\d?[-/.]\d{4}|\b\d\d?/\d\d?/\d\d\b`,
    String.raw`\b(\d\d?(st|nd|rd|th)? ${MONTH}|${MONTH} \d\d?(st|nd|rd|th)?)\b(,? \d{4})?`,
    String.raw`\d\d?:\d\d(:\d\d)?( ?[ap]m)?`,
  ].join("|"),
  "gi",
);

/** What is called at a table, which may stand between two rolls. */
const CALL = /^(out|winner|win|yo|hard|easy|craps|point|made|natural|front|line|away)[.!]*$/i;
/** What heads a part of the rolls, with its number. */
const SECTION = /^(shooter|hand|session|table|day|game|round)$/i;
/** What stands where a number should be: a spreadsheet's gap, a number spelt out, or a stray letter. */
const NO_NUMBER =
  /^(-?(nan|inf|infinity)|n\/?a|null|#.+|\?+|-|[a-z]|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)$/i;

export const isGap = (word: string): boolean => NO_NUMBER.test(word);

const hasDigit = (word: string): boolean => /\d/.test(word);
const isNumeric = (word: string): boolean => /^\W?\d([\d=-]|[a-z]{1,4}-)*[a-z]{0,4}[\d\W]*$/i.test(excerpt(word));

/** "Yo" is the call for an eleven. It stands for one, unless it only names the roll beside it. */
function withYoAsEleven(words: readonly string[]): readonly string[] {
  const isEleven = (word = ""): boolean => /^(11|5[- ]?6|6[- ]?5)([= ]11)?$/.test(word);
  const isNamed = (place: number): boolean =>
    isEleven(words[place - 1]) || isEleven(words[place + 1]) || (place === 2 && isEleven(`${words[0]} ${words[1]}`));
  const isTitle = !words.some(hasDigit) && words.length > 1;
  return words.map((word, place) => (/^yo!*$/i.test(word) && !isTitle && !isNamed(place) ? "11" : word));
}

/** A title may hold a table's number, but a line that is mostly numbers is rolls, even with a slip in it. */
function isHeading(words: readonly string[], hasBegun: boolean): boolean {
  const [first = "", numbers = 0] = [words[0], words.filter(isNumeric).length];
  if (isNumeric(first) || (CALL.test(first) && numbers > 0)) return false;
  if (!hasBegun) return numbers === 0 || (numbers * 2 <= words.length && !isGap(first));
  return SECTION.test(first) ? numbers <= 1 : numbers === 0 && !isGap(first);
}

/** `hasBegun` is whether an earlier line held rolls. */
export function partLine(written: string, line: number, hasBegun: boolean, as: ReadAs | undefined): Parted | Problem {
  const bare = written.replace(/^[\s"',;]+/, "").split(/[\s"',;]+/, 2);
  if (hasBegun && !bare[1] && DATE_OF_FACES.test(bare[0] ?? "")) return mistake("isDate", line, bare[0] ?? "");

  const remarks: string[] = [];
  function passOver(remark: string): string {
    remarks.push(remark);
    return " ";
  }
  const rest = written
    .replace(COMMENT, passOver)
    .replace(DATE_OR_TIME, passOver)
    .replace(LABEL, passOver)
    .replace(COUNT, passOver)
    .replace(OUTCOME, passOver);
  const all = withYoAsEleven(tidied(rest, as).split(SEPARATORS).filter(Boolean));
  if (all.length > 0 && isHeading(all, hasBegun)) return { words: [], remarks: [written] };

  // What follows the last number is a remark, unless it looks like a roll that was lost.
  const last = all.findLastIndex(hasDigit);
  const end = last < 0 || (all.length === last + 2 && isGap(all.at(-1) ?? "")) ? all.length : last + 1;
  const said = all.filter((word, place) => place >= end || CALL.test(word));
  return {
    words: all.slice(0, end).filter((word) => !CALL.test(word)),
    remarks: said.length > 0 ? [...remarks, said.join(" ")] : remarks,
  };
}
