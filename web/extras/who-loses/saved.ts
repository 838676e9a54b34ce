import { type Contest, readContest, throwToHand } from "../../../core/extras/who-loses/contest.ts";
import { randomText } from "../../../core/protocol/id.ts";
import { facesOf } from "../../../core/table/chains.ts";
import { kept } from "../../storage.ts";

export const contest = kept("who-loses", (stored) => readContest(stored, Date.now()));

export function change(changes: Partial<Pick<Contest, "names" | "throws">>): void {
  contest.value = { ...contest.peek(), ...changes, time: Date.now() };
}

/** The whole turn is stored before any of it is shown. */
export function takeTurn(): void {
  const faces = facesOf(randomText(), randomText());
  change({ throws: [...contest.peek().throws, ...throwToHand(() => faces.next().value)] });
}
