import type { Refusal } from "../refusal.ts";
import type { Action } from "../table/log.ts";

const SENDERS_KEPT = 256;

interface Last {
  readonly count: number;
  readonly refusal: Refusal | undefined;
}

/** The last move of each client, so that a request which is repeated or overtaken on its way is not played again. */
export class Serials {
  readonly #last = new Map<string, Last>();

  /** `recent` is the end of the log, which is all that is known of moves from before the keeper woke. */
  constructor(recent: readonly Action[]) {
    for (const action of recent) this.note(action, undefined);
  }

  /** How the sender's last move was answered, if this one is no newer. */
  earlierAnswer(action: Action): Last | undefined {
    const serial = serialOf(action);
    const last = serial && this.#last.get(serial.sender);
    return last && serial.count <= last.count ? last : undefined;
  }

  note(action: Action, refusal: Refusal | undefined): void {
    const serial = serialOf(action);
    if (!serial) return;
    this.#last.delete(serial.sender);
    this.#last.set(serial.sender, { count: serial.count, refusal });
    const [oldest = ""] = this.#last.keys();
    if (this.#last.size > SENDERS_KEPT) this.#last.delete(oldest);
  }
}

/** Serials can be read in the log, so a sender is known by their seat too. */
function serialOf(action: Action): { sender: string; count: number } | undefined {
  if (!("serial" in action) || !action.serial) return;
  const [client, count] = action.serial.split(".");
  return { sender: `${action.by} ${client}`, count: Number(count) };
}
