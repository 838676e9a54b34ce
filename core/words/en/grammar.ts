import type { Who } from "../call.ts";
import { count } from "../numbers.ts";

/** "you", "the house" or a name. */
export const person = ({ is, name }: Who): string => ({ you: "you", house: "the house", other: name })[is];

/** "You", "The house" or a name, to start a sentence. A name keeps the case that its owner gave it. */
export const subject = ({ is, name }: Who): string => ({ you: "You", house: "The house", other: name })[is];

export const verb = ({ is }: Who, plain: string): string => (is === "you" ? plain : `${plain}s`);

export const does = (who: Who, plain: string): string => `${subject(who)} ${verb(who, plain)}`;

export const owner = (who: Who): string => (who.is === "you" ? "your" : `${person(who)}'s`);

const LIST = new Intl.ListFormat("en-GB");
const EITHER = new Intl.ListFormat("en-GB", { type: "disjunction" });
const PLURALS = new Intl.PluralRules("en");

export const listed = (items: readonly string[]): string => LIST.format(items);

export const either = (items: readonly string[]): string => EITHER.format(items);

/** "1 throw", "2 throws". */
export function counted(many: number, one: string, more = `${one}s`): string {
  return `${count(many)} ${PLURALS.select(many) === "one" ? one : more}`;
}
