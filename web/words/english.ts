import type { Who } from "../stage/call.ts";

/** "you", "the house" or a name. */
export const person = ({ is, name }: Who): string => ({ you: "you", house: "the house", other: name })[is];

/** The same, to start a sentence. A name keeps the case that its owner gave it. */
export const subject = ({ is, name }: Who): string => ({ you: "You", house: "The house", other: name })[is];

export const verb = ({ is }: Who, plain: string): string => (is === "you" ? plain : `${plain}s`);

export const does = (who: Who, plain: string): string => `${subject(who)} ${verb(who, plain)}`;

export const owner = (who: Who): string => (who.is === "you" ? "your" : `${person(who)}'s`);

export function listed(items: readonly string[]): string {
  return items.length > 1 ? `${items.slice(0, -1).join(", ")} and ${items.at(-1)}` : items.join("");
}
