import { same } from "../maths/same.ts";
import { isRefusal } from "../refusal.ts";
import { ENTROPY, hashLink } from "../table/chains.ts";
import { decide } from "../table/decide.ts";
import type { Game } from "../table/game.ts";
import { type Entry, type Event, eventsOf } from "../table/log.ts";
import type { Table } from "../table/table.ts";

/**
 * - `order`: an entry is missing, repeated or earlier than the one before
 * - `link`: the link is not the next of the sealed chain
 * - `dice`: the faces are not those that the link and the entropy give, or nobody can have sent that entropy
 * - `turn`: the rules would have refused the action, or given the throw to someone else
 * - `payout`: a result is not what the rules pay
 * - `events`: anything else differs from what the rules do
 */
export type Fault = "order" | "link" | "dice" | "turn" | "payout" | "events";

const HASH = /^[0-9a-f]{64}$/;

/** Judges an entry's action again, with the link that it reveals. Gives the table after it, or what is wrong. */
export function audit(game: Game, table: Table, entry: Entry): Table | Fault {
  try {
    return replay(game, table, entry);
  } catch {
    // An entry is outside input, and one of the wrong shape is one more way to be wrong.
    return "events";
  }
}

function replay(game: Game, table: Table, entry: Entry): Table | Fault {
  if (entry.seq !== table.seq + 1 || !Number.isInteger(entry.time) || entry.time < table.time) return "order";
  const [draw] = eventsOf(entry.events, "draw");
  if (draw && !(HASH.test(draw.link) && hashLink(draw.link) === table.fair?.anchors[0])) return "link";
  // Only a request to throw brings entropy. Anywhere else it would be the server's own, picked for its faces.
  const asked = entry.action.type === "roll" || entry.action.type === "turn";
  if (draw && draw.entropy !== null && !(asked && ENTROPY.test(draw.entropy))) return "dice";
  const commitments = eventsOf(entry.events, "sealed").map((event) => event.commitment);
  if (!commitments.every((commitment) => HASH.test(commitment))) return "link";

  const chains = { link: () => draw?.link ?? "", commitment: () => commitments.shift() ?? "" };
  const decision = decide(game, table, entry.action, { now: entry.time, chains, entropy: draw?.entropy ?? null });
  if (isRefusal(decision)) return "turn";
  if (!decision.entry) return "events";

  const due = decision.entry.events;
  for (let index = 0; index < Math.max(due.length, entry.events.length); index++) {
    if (!same(due[index], entry.events[index])) return faultIn(due[index], entry.events[index]);
  }
  return decision.table;
}

function faultIn(due: Event | undefined, found: Event | undefined): Fault {
  if (due?.type === "throw" && found?.type === "throw" && due.thrower !== found.thrower) return "turn";
  const types = [due?.type, found?.type];
  if (types.includes("draw") || types.includes("sealed")) return "link";
  if (types.includes("throw")) return "dice";
  return types.includes("result") ? "payout" : "events";
}
