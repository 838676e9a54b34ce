/** Throws for an option that is not known. Ignored, a misspelt one would give the answer to another question. */
export function refuseUnknown(caller: string, options: object, known: readonly string[]): void {
  const unknown = Object.keys(options).find((option) => !known.includes(option));
  if (unknown === undefined) return;
  throw new TypeError(`${caller} has no option "${unknown}". Its options are: ${known.join(", ")}.`);
}
