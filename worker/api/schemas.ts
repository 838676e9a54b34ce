import * as z from "zod";
import { ENTROPY } from "../../core/fair/chains.ts";
import { TOKEN } from "../../core/protocol/messages.ts";
import { STATUS_OF } from "../../core/protocol/refusal.ts";
import { CHIPS, CLOCK, LARGEST_BET, LENGTH, NAME } from "../../core/table/limits.ts";
import { FORMAT, OUTCOMES } from "../../core/table/log.ts";
import { MOVES } from "../../core/table/moves.ts";
import { DICE_KINDS, GAME_IDS, STATUSES } from "../../core/table/table.ts";

const Count = z.int().min(0);
const Rules = z.record(
  z.string(),
  z.union([z.string(), z.number(), z.boolean()], "must be text, a number or a boolean"),
);
const Dice = z.union(
  [z.array(z.int().min(1).max(6)), z.literal("out")],
  'must be a list of faces from 1 to 6, or "out"',
);
const throws = Count.optional().describe(
  "The count of throws that the player has seen. Any other is refused as stale.",
);
const entropy = z.string().regex(ENTROPY, "must be 1 to 128 printable ASCII characters").optional();
/** The range is only described here: the rules check it, for the server, the page and a record alike. */
const setting = (minimum: number, maximum: number): z.ZodInt => z.int().meta({ minimum, maximum });

export const OpenBody = z.strictObject({
  game: z.enum(GAME_IDS),
  rules: Rules.optional(),
  dice: z.enum(DICE_KINDS).optional(),
  chips: setting(CHIPS.least, CHIPS.most).optional(),
  clock: setting(0, CLOCK.most).optional().describe(`Seconds to act, from ${CLOCK.least}; or 0 for no clock.`),
  length: setting(LENGTH.least, LENGTH.most).nullable().optional().describe("The rounds before each podium."),
});

export const SitBody = z.strictObject({
  name: z.string().describe(`1 to ${NAME.characters} characters in any script.`),
  token: z.string().regex(TOKEN, "must be 32 to 128 URL-safe characters").optional(),
});

export const BetsBody = z.strictObject({
  bets: z.record(z.string(), Count.max(LARGEST_BET)).optional(),
  working: z.record(z.string(), z.boolean().nullable()).optional(),
  ready: z.boolean().optional(),
  throws,
});

export const RollBody = z
  .strictObject({ entropy, throws, dice: Dice.optional() })
  .refine((body) => body.dice === undefined || body.entropy === undefined, "Send either dice or entropy, not both");
export const TurnBody = z.strictObject({ entropy, throws });
export const UndoBody = z.strictObject({ throws });
export const NoBody = z.strictObject({});

const Seq = z.string().regex(/^\d{1,15}$/, "must be an entry's number");

export const AfterQuery = z.object({
  after: Seq.optional().describe("The last entry that the client has; 0 if left out."),
});
export const AtQuery = z.object({
  at: z
    .string()
    .regex(/^([1-9]\d{0,14}|last-throw)$/, 'must be an entry\'s number or "last-throw"')
    .optional()
    .describe("The table as it stood after this entry, or just before a recent last throw."),
});

// The rest only describe replies. They are loose because replies may hold more.

const Turn = z
  .looseObject({
    stage: z.string(),
    thrower: z.string().nullable(),
    point: z.int().nullable(),
    banker: z.string().nullable(),
    deadline: z.int().nullable(),
  })
  .meta({ id: "Turn" });

const Player = z
  .looseObject({
    id: z.string(),
    name: z.string(),
    status: z.enum(STATUSES),
    chips: z.int(),
    bets: z.record(z.string(), Count),
    working: z.record(z.string(), z.boolean()),
    ready: z.boolean(),
    net: z.int(),
    wins: Count,
    losses: Count,
  })
  .meta({ id: "Player" });

const table = z
  .looseObject({
    id: z.string(),
    game: z.enum(GAME_IDS),
    dice: z.enum(DICE_KINDS),
    rules: Rules,
    chips: Count,
    clock: Count,
    seq: Count,
    throws: Count,
    host: z.string().nullable(),
    turn: Turn,
    players: z.array(Player),
    protocol: Count,
    podium: z.boolean(),
    rematch: z.string().nullable(),
  })
  .meta({ id: "Table" });

const event = <Shape extends z.ZodRawShape>(type: string, shape: Shape): z.ZodType =>
  z.looseObject({ type: z.literal(type), ...shape });

const Event = z
  .union([
    event("sealed", { commitment: z.string() }),
    event("draw", { link: z.string(), entropy: z.string().nullable() }),
    event("throw", { thrower: z.string(), dice: Dice }),
    event("result", { player: z.string(), bet: z.string().optional(), outcome: z.enum(OUTCOMES), net: z.int() }),
    z.looseObject({ type: z.string() }).describe("Other events belong to the record's format."),
  ])
  .meta({ id: "Event" });

const Entry = z.looseObject({ seq: Count, time: Count, events: z.array(Event) }).meta({ id: "Entry" });

export const TableReply = z.object({ table });
export const SeatReply = z.object({ playerId: z.string(), token: z.string(), table });
export const ActionReply = z.object({ entry: z.union([Entry, z.null()]), table });
export const TurnReply = z.object({ turn: Turn, actions: z.array(z.enum(MOVES)), playerId: z.string().nullable() });
export const LogReply = z.object({ entries: z.array(Entry), more: z.boolean() });
export const RecordReply = z.object({ format: z.int().min(1).max(FORMAT), id: z.string(), entries: z.array(Entry) });
export const RefusalReply = z
  .object({
    error: z.looseObject({
      code: z.enum(Object.keys(STATUS_OF)),
      message: z.string(),
      reason: z.string(),
      details: z.record(z.string(), z.union([z.string(), z.number()])),
    }),
  })
  .meta({ id: "Refusal" });
