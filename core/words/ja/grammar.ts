import type { Who } from "../call.ts";

export const person = ({ is, name }: Who): string => ({ you: "あなた", house: "胴元", other: name })[is];

const LIST = new Intl.ListFormat("ja");

export const listed = (items: readonly string[]): string => LIST.format(items);
