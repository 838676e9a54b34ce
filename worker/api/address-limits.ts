import { refuse, reject } from "../../core/refusal.ts";
import { limitsAreOn } from "../table/bucket.ts";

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
