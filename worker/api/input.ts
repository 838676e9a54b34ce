// What is checked before a route handles a request: its body, its query, its token and how often its address has come.
import type * as z from "zod";
import { Refused, refuse, reject } from "../../core/refusal.ts";
import { limitsAreOn } from "../table/bucket.ts";

const LARGEST_BODY = 16_384;
/** Other encodings are refused, or a name sent in one would be kept with its letters lost. */
const UTF8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: false });

const KINDS: Readonly<Record<string, string>> = {
  string: "text",
  int: "a whole number",
  number: "a number",
  boolean: "true or false",
  array: "a list",
};

const noSuchField = (names: readonly string[]): string => `has no field called ${names.join(" or ")}`;

/** What is wrong with a field, where its schema has no words of its own. */
function problemIn(issue: z.core.$ZodRawIssue): string {
  if (issue.code === "unrecognized_keys") return noSuchField(issue.keys);
  if (issue.code === "invalid_value") return `must be one of ${issue.values.join(", ")}`;
  if (issue.code === "too_small") return `must be at least ${issue.minimum}`;
  if (issue.code === "too_big") return `must be at most ${issue.maximum}`;
  if (issue.code !== "invalid_type") return "is not valid";
  return issue.input === undefined ? "is missing" : `must be ${KINDS[issue.expected] ?? "a JSON object"}`;
}

export function parse<T>(schema: z.ZodType<T>, input: unknown, whole: string): T {
  const result = schema.safeParse(input, { error: problemIn });
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  reject(refuse("badField", { field: issue?.path.join(".") || whole, problem: `${issue?.message}` }));
}

/** Reads JSON whatever the content type says, since `curl -d` calls it a form. No body is `{}`. */
export async function readJson(request: Request): Promise<unknown> {
  const bytes = await readBytes(request);
  let body: unknown;
  try {
    body = JSON.parse(UTF8.decode(bytes).trim() || "{}");
  } catch {
    reject(refuse("brokenJson"));
  }
  // zod drops this key in silence, where every other unknown key is refused.
  if ([body, ...Object.values(body ?? {})].some((part) => Object.hasOwn(part ?? {}, "__proto__"))) {
    reject(refuse("badField", { field: "The body", problem: noSuchField(["__proto__"]) }));
  }
  return body;
}

async function readBytes(request: Request): Promise<ArrayBuffer> {
  const tooLarge = (): Refused => new Refused(refuse("tooLarge", { bytes: LARGEST_BODY }));
  const declared = request.headers.get("content-length");
  if (Number(declared) > LARGEST_BODY) throw tooLarge();
  if (declared !== null || !request.body) return request.arrayBuffer();

  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of request.body) {
    size += chunk.byteLength;
    if (size > LARGEST_BODY) throw tooLarge();
    chunks.push(chunk);
  }
  return new Blob(chunks).arrayBuffer();
}

export const bearerOf = (request: Request): string | undefined =>
  /^bearer\s+(\S+)$/i.exec(request.headers.get("authorization") ?? "")?.[1];

export const tokenIn = (request: Request): string | null =>
  request.headers.has("authorization") ? (bearerOf(request) ?? reject(refuse("noToken"))) : null;

/** The period of every limit in wrangler.toml. */
const PERIOD_SECONDS = 60;

export type AddressLimit = "OPENING" | "SITTING" | "CONNECTING";

export async function holdToLimit(env: Env, limit: AddressLimit, request: Request): Promise<void> {
  if (!limitsAreOn(env)) return;
  const { success } = await env[limit].limit({ key: networkOf(request.headers.get("cf-connecting-ip") ?? "") });
  if (!success) reject(refuse("addressTooFast", { seconds: PERIOD_SECONDS }));
}

/** One IPv6 customer has a whole /64, and could otherwise use a new address for each request. */
function networkOf(address: string): string {
  if (!address.includes(":") || address.includes(".")) return address;
  const [head = [], tail = []] = address.split("::").map((half) => half.split(":").filter(Boolean));
  const zeros = Array.from({ length: 8 - head.length - tail.length }, () => "0");
  return [...head, ...zeros, ...tail].slice(0, 4).join(":");
}
