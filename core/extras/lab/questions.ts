export const QUESTIONS = ["lasts", "needs", "hourly", "goal", "shooters", "odds"] as const;

export type Question = (typeof QUESTIONS)[number];

/** Throws an hour, in round figures: at a full table, alone at one, and at a machine that throws every ten seconds. */
export const PACES = { full: 100, empty: 240, machine: 360 } as const;
