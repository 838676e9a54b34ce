// The contest as this browser keeps it, with its wording and the names of its people.
import { type Contest, readContest, throwToHand } from "../../../core/extras/who-loses/contest.ts";
import { randomText } from "../../../core/protocol/id.ts";
import { facesOf } from "../../../core/table/chains.ts";
import { isolated } from "../../../core/words/call.ts";
import { kept } from "../../storage.ts";
import { book } from "../../words/index.ts";

export const contest = kept("who-loses", (stored) => readContest(stored, Date.now()));

export function change(changes: Partial<Pick<Contest, "names" | "throws">>): void {
  contest.value = { ...contest.peek(), ...changes, time: Date.now() };
}

/** Throws until the next person has a hand. The whole turn is stored before any of it is shown. */
export function takeTurn(): void {
  const faces = facesOf(randomText(), randomText());
  change({ throws: [...contest.peek().throws, ...throwToHand(() => faces.next().value)] });
}

export const whoLosesWords = book({
  en: async () => (await import("../../../core/extras/who-loses/words/en.ts")).whoLoses,
  ja: async () => (await import("../../../core/extras/who-loses/words/ja.ts")).whoLoses,
});

export const nameOf = (person: number): string =>
  isolated(contest.value.names[person]?.trim() || whoLosesWords().numbered(person + 1));
