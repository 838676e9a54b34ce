import * as z from "zod";
import { MOST_TOKENS, SERIAL, TOKEN } from "../../core/protocol/messages.ts";
import { ENTROPY } from "../../core/table/chains.ts";
import { CHIPS, CLOCK, LARGEST_BET, LENGTH, NAME, ROOM_NAME } from "../../core/table/limits.ts";
import { DICE_KINDS, GAME_IDS, TEMPERS } from "../../core/table/table.ts";

export const Count = z.int().min(0);
export const Rules = z.record(
  z.string(),
  z.union([z.string(), z.number(), z.boolean()], "must be text, a number or a boolean"),
);
export const Dice = z.union(
  [z.array(z.int().min(1).max(6)), z.literal("out")],
  'must be a list of faces from 1 to 6, or "out"',
);
const throws = Count.optional().describe(
  "The count of throws that the player has seen. Any other is refused as stale.",
);
const entropy = z.string().regex(ENTROPY, "must be 1 to 128 printable ASCII characters").optional();
/** The range is only described here: the rules check it, for the server, the page and a record alike. */
const setting = (minimum: number, maximum: number): z.ZodInt => z.int().meta({ minimum, maximum });

export const RematchBody = z.strictObject({
  game: z.enum(GAME_IDS).optional(),
  rules: Rules.optional(),
  dice: z.enum(DICE_KINDS).optional(),
  chips: setting(CHIPS.least, CHIPS.most).optional(),
  clock: setting(0, CLOCK.most).optional().describe(`Seconds to act, from ${CLOCK.least}; or 0 for no clock.`),
  length: setting(LENGTH.least, LENGTH.most).nullable().optional().describe("The rounds before each podium."),
});

const name = z.string().describe(`1 to ${NAME.characters} characters in any script.`);
const roomName = z.string().describe(`1 to ${ROOM_NAME.characters} characters in any script.`);

export const OpenBody = RematchBody.extend({
  game: z.enum(GAME_IDS),
  room: z.strictObject({ name: roomName.optional() }).optional(),
});

export const RoomBody = z.strictObject({ name: roomName.optional(), locked: z.boolean().optional() });

export const PersonBody = z.strictObject({ name, id: z.string().optional(), banned: z.boolean() });

export const NameBody = z.strictObject({ name });

export const ComputerBody = z.strictObject({ temper: z.enum(TEMPERS), name: name.optional() });

const token = z.string().regex(TOKEN, "must be 32 to 128 URL-safe characters");

export const SitBody = z.strictObject({ name, token: token.optional() });
export const ClaimBody = z.strictObject({ name, token });
export const AnswerBody = z.strictObject({ claim: z.string(), granted: z.boolean() });
export const TokensBody = z.strictObject({ tokens: z.array(token).max(MOST_TOKENS.asked) });

export const BetsBody = z.strictObject({
  bets: z.record(z.string(), Count.max(LARGEST_BET)).optional(),
  working: z.record(z.string(), z.boolean().nullable()).optional(),
  ready: z.boolean().optional(),
  undoes: z.boolean().optional(),
  throws,
});

export const RollBody = z
  .strictObject({ entropy, throws, dice: Dice.optional() })
  .refine(
    (body) => body.dice === undefined || body.entropy === undefined,
    "must have either dice or entropy, not both",
  );
export const TurnBody = z.strictObject({ entropy, throws });
export const UndoBody = z.strictObject({ throws });
export const NoBody = z.strictObject({});

const Seq = z.string().regex(/^\d{1,15}$/, "must be an entry's number");

export const AfterQuery = z.object({
  after: Seq.optional().describe("The last entry that the client has; 0 if left out."),
});
export const MoveQuery = z.object({
  serial: z
    .string()
    .regex(SERIAL, "must be 8 to 32 URL-safe characters, a full stop and a count")
    .optional()
    .describe("A name for this client and a rising count. A move that is no newer than its last is not played again."),
});
export const BanQuery = MoveQuery.extend({
  ban: z.enum(["true", "false"]).optional().describe("Whether to ban them from the room, as its owner."),
});
export const AtQuery = z.object({
  at: z
    .string()
    .regex(/^([1-9]\d{0,14}|last-throw)$/, 'must be an entry\'s number or "last-throw"')
    .optional()
    .describe("The table as it stood after this entry, or just before a recent last throw."),
});
