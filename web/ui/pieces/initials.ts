/** A letter with its accents, or an emoji with its skin tone and whatever is joined to it. */
const LETTER = /\p{RI}{2}|[\p{L}\p{N}\p{S}](?:[\p{M}\p{EMod}]|\u200d\p{S})*/gu;

const lettersOf = (name: string): string[] => name.toUpperCase().match(LETTER) ?? [];

/** Splits a name before the first letter that tells it from all the others. */
export function splitAtDifference(name: string, among: readonly string[]): [shared: string, own: string] {
  const others = among.filter((other) => other !== name).map((other) => lettersOf(other).join(""));
  const isShared = (start: string): boolean => others.some((other) => other.startsWith(lettersOf(start).join("")));
  const first = [...name.matchAll(LETTER)].find(({ index, 0: letter }) => !isShared(name.slice(0, index) + letter));
  return [name.slice(0, first?.index), first ? name.slice(first.index) : ""];
}

/** A name's first letter, and if another name has that too, the letter that tells them apart: "CA" and "CB". */
export function initialsOf(name: string, among: readonly string[] = []): string {
  const [shared, own] = splitAtDifference(name, among);
  return (lettersOf(shared)[0] ?? "") + (lettersOf(own)[0] ?? "") || "?";
}
