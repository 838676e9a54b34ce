import { isWhole } from "../maths/whole.ts";

/**
 * A table keeps for life the edition of the rules that it was opened under, so that correcting a rule never makes
 * an honest record fail its check. An edition is never amended once it is released.
 *
 * The edition's number is also the `format` that the table's store and record state, and the `protocol` that its
 * messages state. A program refuses a number higher than its own, and so never misjudges a table or raises a false alarm.
 */
export const EDITION = 4;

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

export const follows = (table: Editioned, correction: keyof typeof SINCE): boolean =>
  editionOf(table) >= SINCE[correction];

/** False for a table of a later version. That calls for an update, and is no reason to distrust the table. */
export const knowsEdition = (table: Editioned): boolean => editionOf(table) <= EDITION;

export const knowsFormat = (format: number): boolean => isWhole(format, 1, EDITION);

export const knowsProtocol = ({ protocol }: { readonly protocol: number }): boolean => protocol <= EDITION;
