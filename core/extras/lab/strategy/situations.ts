// What the state of the game says, whatever has been bet.
import { isSevenOut, type Situation, situationAfter } from "../../../games/casino-craps/state.ts";
import { TOTALS } from "../../../games/craps/line.ts";
import { type Faces, totalOf } from "../../../maths/dice.ts";
import { FIRST_THROW } from "./amounts.ts";
import type { Condition, Rule } from "./format.ts";

/** The key is the same for situations that the table's gates and a rule's conditions cannot tell apart. */
export const situationKey = ({ point, fresh, seen }: Situation): string => `${point} ${fresh} ${seen.length === 0}`;

/** One of each kind, by its key, from a session's first. There are 9, or 13 if crapless. */
export function situationsOf(crapless: boolean): ReadonlyMap<string, Situation> {
  const found = new Map([[situationKey(FIRST_THROW), FIRST_THROW]]);
  for (const situation of found.values()) {
    for (const next of TOTALS.map((total) => situationAfter(situation, total, crapless))) {
      if (!found.has(situationKey(next))) found.set(situationKey(next), next);
    }
  }
  return found;
}

/** A throw, as conditions see it. */
export interface Thrown {
  readonly total: number;
  readonly ending: "point-made" | "seven-out" | null;
}

export function thrownIn({ point }: Situation, dice: Faces): Thrown {
  const total = totalOf(dice);
  return { total, ending: isSevenOut(point, total) ? "seven-out" : total === point ? "point-made" : null };
}

const SITUATIONAL = ["come-out", "point-on", "new-shooter", "point"] as const;

type Situational = Extract<Condition, { test: (typeof SITUATIONAL)[number] }>;

export const isSituational = (condition: Condition): condition is Situational =>
  SITUATIONAL.some((test) => test === condition.test);

/** Whether the fact is so in this situation, leaving its `not` aside. */
export function isSoIn(fact: Situational, { point, fresh }: Situation): boolean {
  if (fact.test === "point") return fact.in.includes(point ?? 0);
  return fact.test === "new-shooter" ? fresh : (fact.test === "come-out") === (point === null);
}

/** Whether a condition can come out as `wanted` in this situation, for all that the situation says. */
function mayBe(wanted: boolean, condition: Condition, situation: Situation): boolean {
  const plain = wanted !== Boolean(condition.not);
  if ("of" in condition) {
    const may = (each: Condition): boolean => mayBe(plain, each, situation);
    return (condition.test === "all") === plain ? condition.of.every(may) : condition.of.some(may);
  }
  if (isSituational(condition)) return isSoIn(condition, situation) === plain;
  const endsGame = condition.test === "point-made" || condition.test === "seven-out";
  return !(plain && endsGame && situation.point !== null);
}

export const mayApply = ({ when = [] }: Rule, situation: Situation): boolean =>
  when.every((condition) => mayBe(true, condition, situation));
