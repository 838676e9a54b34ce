/**
 * A table keeps for life the edition of the rules that it was opened under, so that correcting a rule never makes
 * an honest record fail its check. An edition is never amended once it is released.
 *
 * With it the table keeps that edition's `format`, which its store and its record state, and its `protocol`, which its
 * messages state. A program refuses numbers higher than its own, and so never misjudges a table or raises a false alarm.
 */
const EDITIONS = [
  { edition: 1, format: 1, protocol: 1 },
  { edition: 2, format: 2, protocol: 2 },
  { edition: 3, format: 3, protocol: 3 },
  { edition: 4, format: 4, protocol: 4 },
] as const;

const LATEST = EDITIONS.reduce((_, later) => later);

export const { edition: EDITION, format: FORMAT, protocol: PROTOCOL } = LATEST;

/** Each correction, and the edition that made it. */
const SINCE = {
  /** The time to bet also holds for a player whose bets the last throw settled. */
  timeToBetAgain: 2,
  /** Names that look alike are one name, and more characters count as showing nothing. */
  lookAlikeNames: 2,
  /** The banker may call for stakes, and the bank moves on when nobody will stake. */
  bankerIsNotStuck: 2,
  /** The clock allows time to read a podium, and excuses a reader once. */
  timeToReadPodium: 2,
  /** A table whose log is full still has its podium and rematch. */
  wayOutOfFullLog: 2,
  /** Not a correction: a checker of edition 1 would not know the move, and would accuse the record. */
  computers: 2,
  /** The table counts each player's results, and at a podium only those who have one may ask for the rematch. */
  takingPart: 3,
  /** Not corrections: a player can change their name, and a room's owner can lift a ban. */
  renaming: 3,
  liftingBans: 3,
  /** A person has an identity apart from their name. A seat can be handed over, and a ban covers a whole phone. */
  identities: 4,
  /** Nobody wins a match that ends before half of its rounds. */
  abandoning: 4,
  /** With a point on, everyone present has the time to bet, unless they are sitting out. */
  timeToBetForAll: 4,
  /** No clock runs until the table's first throw, so that the host has time to explain the game. */
  clockWaitsForFirstThrow: 4,
} as const;

export interface Editioned {
  /** Left out at edition 1, whose tables keep exactly the shape that their released checkers expect. */
  readonly edition?: number | undefined;
}

export const editionOf = ({ edition = 1 }: Editioned): number => edition;

const rowOf = (table: Editioned) => EDITIONS.find(({ edition }) => edition === editionOf(table)) ?? LATEST;

export const formatOf = (table: Editioned): number => rowOf(table).format;

export const protocolOf = (table: Editioned): number => rowOf(table).protocol;

/** A house rule. A table of an edition before `since` lacks it, as that edition's checker does. */
export interface Dated {
  readonly since?: number;
}

export const offers = (table: Editioned, { since = 1 }: Dated): boolean => editionOf(table) >= since;

export const follows = (table: Editioned, correction: keyof typeof SINCE): boolean =>
  editionOf(table) >= SINCE[correction];

/** False for a table of a later version. That calls for an update, and is no reason to distrust the table. */
export const knowsEdition = (table: Editioned): boolean => editionOf(table) <= EDITION;

export const knowsFormat = (format: number): boolean => EDITIONS.some((row) => row.format === format);

export const knowsProtocol = ({ protocol }: { readonly protocol: number }): boolean => protocol <= PROTOCOL;
