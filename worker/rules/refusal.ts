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
export type Details = Readonly<Record<string, string | number>>;

/** `message` is English. `reason` and `details` let a client say the same in another language. */
export interface Refusal {
  readonly code: Code;
  readonly message: string;
  readonly reason: string;
  readonly details: Details;
}

export type Reasons<Reason extends string = string> = Readonly<Record<Reason, readonly [Code, string]>>;

/** Fills the `{holes}` of a phrase. */
export function fill(phrase: string, details: Details): string {
  return phrase.replace(/\{(\w+)\}/g, (hole: string, key: string) => String(details[key] ?? hole));
}

export function refuser<Reason extends string>(reasons: Reasons<Reason>): (why: Reason, details?: Details) => Refusal {
  return (reason, details = {}) => {
    const [code, phrase] = reasons[reason];
    return { code, message: fill(phrase, details), reason, details };
  };
}

export function isRefusal(value: unknown): value is Refusal {
  return typeof value === "object" && value !== null && "code" in value;
}
