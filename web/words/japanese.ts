import type { Who } from "../stage/call.ts";

export const person = ({ is, name }: Who): string => ({ you: "あなた", house: "胴元", other: name })[is];

export const listed = (items: readonly string[]): string => items.join("、");
