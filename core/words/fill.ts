/** Fills the `{holes}` of a phrase. */
export function fill(phrase: string, details: Readonly<Record<string, string | number>>): string {
  return phrase.replace(/\{(\w+)\}/g, (hole: string, key: string) => String(details[key] ?? hole));
}
