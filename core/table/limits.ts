export const SEATS = 8;
export const PLAYERS_IN_A_LIFE = 64;
export const CLAIMS_IN_A_LIFE = 64;
export const ENTRIES_IN_A_LIFE = 100_000;
export const IDLE_DAYS = 90;
export const DAY_MS = 86_400_000;
export const LARGEST_BET = 1_000_000_000;
export const NAME = { characters: 24, bytes: 256 } as const;
export const ROOM_NAME = { characters: 48, bytes: 512 } as const;
export const CHIPS = { least: 1, most: 1_000_000, usual: 1000 } as const;
/** In seconds. A clock of 0 is no clock. */
export const CLOCK = { least: 5, most: 600, usual: 30 } as const;
/** In rounds. */
export const LENGTH = { least: 1, most: 10_000 } as const;
/** How long the table waits for a player before anyone may remove them. */
export const PATIENCE_MS = 120_000;
/** How long a podium may be read before anyone is counted as waited for. */
export const READING_MS = 60_000;
/** What a deadline allows for showing one throw, and all the throws of one entry. */
export const SHOWING_MS = { each: 3000, most: 9000 } as const;
