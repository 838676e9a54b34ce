import type { Head } from "./shelf.ts";

/** How many evenings are kept beside those played in company, and how many tables of each evening. */
export const KEPT = { evenings: 20, tables: 21 } as const;

/** One room's tables: the one in play, and then the earlier ones, latest first. */
export type Evening = readonly [Head, ...Head[]];

/** The last to be played at comes first. */
export function eveningsIn(heads: readonly Head[]): Evening[] {
  const isOver = ({ table }: Head): number => Number(table.rematch !== null);
  const evenings = new Map<string, Evening>();
  for (const head of heads.toSorted((a, b) => isOver(a) - isOver(b) || b.table.time - a.table.time)) {
    const earlier = head.ledger && evenings.get(head.ledger.id);
    if (head.ledger) evenings.set(head.ledger.id, earlier ? [...earlier, head] : [head]);
  }
  return [...evenings.values()];
}

const hasThrow = (evening: Evening): boolean => evening.some(({ table }) => table.throws > 0);

/** The score is looked at too, since it outlasts the evening's first tables. */
const hadCompany = (evening: Evening): boolean =>
  evening.some(({ table, ledger }) =>
    [table.players, ledger?.scores ?? []].some((people) => people.filter(({ computer }) => !computer).length > 1),
  );

/** The tables to delete to make room. An evening played in company is never among them, and unplayed ones go first. */
export function surplusOf(evenings: readonly Evening[]): Head[] {
  const spare = evenings.filter((evening) => !(hasThrow(evening) && hadCompany(evening)));
  const dropped = spare.toSorted((a, b) => Number(hasThrow(b)) - Number(hasThrow(a))).slice(KEPT.evenings);
  return evenings.flatMap((evening) => evening.slice(dropped.includes(evening) ? 0 : KEPT.tables));
}
