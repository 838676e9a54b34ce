import { isRefusal, type Refusal } from "../core/protocol/refusal.ts";
import { worded } from "../core/words/worded.ts";
import { causeOf, Failure } from "./failure.ts";

/** For a request without which the command cannot go on. */
export function accepted<Reply>(reply: Reply | Refusal, origin = "the table"): Reply {
  if (!isRefusal(reply)) return reply;
  throw new Failure("cause" in reply ? `Cannot reach ${origin}: ${causeOf(reply.cause)}.` : worded(reply).message);
}
