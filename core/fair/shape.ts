import * as z from "zod/mini";
import type { Action, Entry } from "../table/log.ts";

const text = z.string();
const flag = z.optional(z.boolean());
const maybeText = z.optional(text);
const move = { by: text, throws: z.optional(z.number()) };

/** The type of each action's fields. The rules judge the values, but they copy a name or a flag into their events unread. */
const FIELDS: Readonly<Record<Action["type"], z.core.$ZodShape>> = {
  open: { room: z.optional(z.object({ id: text, name: text, locked: z.boolean() })) },
  room: { name: z.optional(text), locked: flag },
  ban: { players: z.array(text), banned: z.boolean() },
  "time-out": {},
  sit: {
    name: text,
    by: maybeText,
    as: z.optional(z.enum(["owner", "member"])),
    person: maybeText,
    phone: maybeText,
    was: maybeText,
  },
  claim: { person: text, name: text },
  answer: { ...move, claim: text, granted: z.boolean() },
  bet: {
    ...move,
    bets: z.optional(z.record(text, z.number())),
    working: z.optional(z.record(text, z.nullable(z.boolean()))),
    ready: flag,
  },
  roll: { ...move, dice: z.optional(z.union([z.array(z.number()), z.literal("out")])) },
  turn: move,
  undo: move,
  rebuy: move,
  rename: { ...move, name: text },
  remove: { ...move, player: text, ban: flag },
  computer: { ...move, temper: text, name: z.optional(text) },
  podium: move,
  rematch: { ...move, table: text },
};

const ACTIONS = new Map(Object.entries(FIELDS).map(([type, fields]) => [type, z.object(fields)]));
const ENTRY = z.object({ action: z.object({ type: text }), events: z.array(z.object({ type: text })) });

/** Whether a value from a file has the form of an entry. What the entry says may still be false. */
export function isEntry(value: unknown): value is Entry {
  const { data } = ENTRY.safeParse(value);
  return !!data && !!ACTIONS.get(data.action.type)?.safeParse((value as Entry).action).success;
}
