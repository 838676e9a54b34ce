export const QUESTIONS = ["lasts", "goal", "shooters", "odds"] as const;

export type Question = (typeof QUESTIONS)[number];

/** Links from release 1.2.0 may ask what to bring, or what an hour costs. The first question answers both. */
const WITHIN_LASTS = /^\s*(needs|hourly)\s*$/i;

/** The question that these fields name, or else imply. It has yet to be checked. */
export function askedIn(fields: Readonly<Record<string, unknown>>): string {
  const implied = ["goal", "shooters"].find((field) => fields[field] !== undefined);
  return `${fields.ask ?? implied ?? "lasts"}`.replace(WITHIN_LASTS, "lasts");
}

/** Throws an hour, in round figures: at a full table, alone at one, and at a machine that throws every ten seconds. */
export const PACES = { full: 100, empty: 240, machine: 360 } as const;
