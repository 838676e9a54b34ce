export const STATUS_OF = {
  invalid: 400,
  unauthorized: 401,
  forbidden: 403,
  "not-found": 404,
  stale: 409,
  "bets-open": 409,
  "not-your-turn": 409,
  "bet-refused": 409,
  "rebuy-refused": 409,
  "nothing-to-undo": 409,
  "name-taken": 409,
  "table-full": 409,
  "table-closed": 409,
  "too-large": 413,
  "too-fast": 429,
  internal: 500,
  unavailable: 503,
} as const;

export type Code = keyof typeof STATUS_OF;

/** Every reason for a refusal, under the code that a program goes by. Each language has a sentence for each. */
export const REASONS = {
  invalid: [
    "unknownRule",
    "badRule",
    "laterRule",
    "olderTable",
    "potHasNoBanker",
    "badSetting",
    "unknownBet",
    "badAmount",
    "fairDice",
    "enteredDice",
    "badDice",
    "noDieOut",
    "fairUndo",
    "badAnte",
    "noComputers",
    "minimumTooHigh",
    "anteOutside",
    "brokenJson",
    "badField",
    "notASocket",
    "emptyName",
    "longName",
    "oddName",
    "badLimit",
    "limitsCross",
  ],
  unauthorized: ["noToken", "badToken"],
  forbidden: [
    "notSeated",
    "hostOnly",
    "playersOnly",
    "notOverdue",
    "notYourThrow",
    "adminOnly",
    "banned",
    "roomLocked",
    "ownerStays",
    "ownersSeat",
    "ownerOnly",
  ],
  "not-found": ["noPlayer", "noTable", "noRoom", "noMatch", "noPerson", "noClaim", "noRoute"],
  stale: ["stale", "notDue"],
  "bets-open": ["oneAtATime", "timeToBet", "noStake", "needsTwoStakes", "awaitingStakes"],
  "not-your-turn": ["notYourTurn", "needsStake"],
  "bet-refused": [
    "shortRack",
    "notHere",
    "comeOutOnly",
    "pointOnly",
    "travelsOnly",
    "newHandOnly",
    "afterSevenOnly",
    "committed",
    "needsFlat",
    "oddsLimit",
    "multiples",
    "tooSmall",
    "notCallable",
    "nothingToCall",
    "betsClosed",
    "bankerStakes",
    "notTheAnte",
    "stakeAlwaysWorks",
    "belowMinimum",
    "aboveMaximum",
  ],
  "rebuy-refused": ["noChips", "richEnough"],
  "nothing-to-undo": ["nothingToUndo"],
  "name-taken": ["nameTaken"],
  "table-full": ["tableFull", "tooManyPlayers", "tooManyClaims"],
  "table-closed": ["tableClosed", "matchOver"],
  "too-large": ["tooLarge"],
  "too-fast": ["seatTooFast", "addressTooFast", "tooManySockets"],
  internal: ["internal"],
  unavailable: ["quotaSpent", "unavailable", "unreachable", "notDicehall", "storageFailed", "outdated"],
} as const satisfies Record<Code, readonly string[]>;

export type Reason = (typeof REASONS)[Code][number];
export type Details = Readonly<Record<string, string | number>>;

/** Why something was not done. It holds no sentence, so that each reader can have one in their own language. */
export interface Refusal {
  readonly code: Code;
  readonly reason: Reason;
  readonly details: Details;
}

/** A refusal as the API and the library give it, with its English. */
export interface WordedRefusal extends Refusal {
  readonly message: string;
}

/** Any reason will do, since a later server may give one that is new. An error with a code, such as ENOENT, is no refusal. */
export function isRefusal(value: unknown): value is Refusal {
  if (typeof value !== "object" || value === null || !("code" in value && "reason" in value)) return false;
  return Object.hasOwn(STATUS_OF, `${value.code}`) && !(value instanceof Error);
}

const CODE_OF = Object.fromEntries(
  Object.entries(REASONS).flatMap(([code, reasons]) => reasons.map((reason) => [reason, code])),
) as Record<Reason, Code>;

export function refuse(reason: Reason, details: Details = {}): Refusal {
  return { code: CODE_OF[reason], reason, details };
}

/** A bet's English name: `dont-come-odds-6` is "Don't Come Odds 6". */
export function labelOf(bet: string): string {
  return bet
    .replace("dont", "don't")
    .replace(/(?<!\d)-/g, " ")
    .replace(/(^| )(?!and)[a-z]/g, (start) => start.toUpperCase());
}

export function refuseBet(reason: Reason, bet: string, details: Details = {}): Refusal {
  return refuse(reason, { bet, label: labelOf(bet), ...details });
}

/** A refusal that was thrown. The library promises the refusal as the error's `cause`. */
export class Refused extends Error {
  declare readonly cause: Refusal;

  constructor(cause: Refusal | WordedRefusal) {
    super("message" in cause ? cause.message : cause.reason, { cause });
  }
}

export function reject(refusal: Refusal): never {
  throw new Refused(refusal);
}

/** For a step without which its caller cannot go on. */
export function accepted<Value>(value: Value): Exclude<Value, Refusal> {
  return isRefusal(value) ? reject(value) : (value as Exclude<Value, Refusal>);
}
