// The fields that several routes take, and the replies that the OpenAPI document describes.
import * as z from "zod";
import { MOST_TOKENS, TOKEN } from "../../core/protocol/messages.ts";
import { STATUS_OF } from "../../core/refusal.ts";
import { EDITION } from "../../core/table/editions.ts";
import { NAME, ROOM_NAME } from "../../core/table/limits.ts";
import { OUTCOMES } from "../../core/table/log.ts";
import { MOVES } from "../../core/table/moves.ts";
import { DICE_KINDS, GAME_IDS, STATUSES, TEMPERS } from "../../core/table/table.ts";

export const Count = z.int().min(0);
export const Rules = z.record(
  z.string(),
  z.union([z.string(), z.number(), z.boolean()], "must be text, a number or a boolean"),
);
export const Dice = z.union(
  [z.array(z.int().min(1).max(6)), z.literal("out")],
  'must be a list of faces from 1 to 6, or "out"',
);

export const name = z.string().describe(`1 to ${NAME.characters} characters in any script.`);
export const roomName = z.string().describe(`1 to ${ROOM_NAME.characters} characters in any script.`);
export const token = z.string().regex(TOKEN, "must be 32 to 128 URL-safe characters");

export const TokensBody = z.strictObject({ tokens: z.array(token).max(MOST_TOKENS.asked) });

/** Replies are only described, never checked. Their objects are loose, because a reply may hold more. */
const component = (id: string, shape: z.ZodRawShape): z.ZodType => z.looseObject(shape).meta({ id });

const named = { id: z.string(), name: z.string() };
const computer = z.enum(TEMPERS).optional().describe("A computer player's temper.");
const person = z.string().optional().describe("Who this is, whatever their name.");

const Turn = component("Turn", {
  stage: z.string(),
  thrower: z.string().nullable(),
  point: z.int().nullable(),
  banker: z.string().nullable(),
  deadline: z.int().nullable(),
});

const Player = component("Player", {
  ...named,
  status: z.enum(STATUSES),
  chips: z.int(),
  bets: z.record(z.string(), Count),
  working: z.record(z.string(), z.boolean()),
  ready: z.boolean(),
  net: z.int(),
  wins: Count,
  losses: Count,
  person,
  computer,
  banned: z.boolean().optional(),
});

const table = component("Table", {
  id: z.string(),
  game: z.enum(GAME_IDS),
  dice: z.enum(DICE_KINDS),
  rules: Rules,
  chips: Count,
  clock: Count,
  length: Count.optional(),
  edition: Count.optional().describe("The edition of its rules; 1 if left out."),
  room: z.looseObject({ ...named, owner: z.string().nullable(), locked: z.boolean() }).optional(),
  seq: Count,
  throws: Count,
  host: z.string().nullable(),
  turn: Turn,
  players: z.array(Player),
  protocol: Count,
  podium: z.boolean(),
  rematch: z.string().nullable(),
  claims: z.array(z.looseObject({ ...named, granted: z.boolean().optional() })).optional(),
});

const event = (type: string, shape: z.ZodRawShape): z.ZodType => z.looseObject({ type: z.literal(type), ...shape });

const Event = z
  .union([
    event("sealed", { commitment: z.string() }),
    event("draw", { link: z.string(), entropy: z.string().nullable() }),
    event("throw", { thrower: z.string(), dice: Dice }),
    event("result", { player: z.string(), bet: z.string().optional(), outcome: z.enum(OUTCOMES), net: z.int() }),
    z.looseObject({ type: z.string() }).describe("Other events belong to the record's format."),
  ])
  .meta({ id: "Event" });

const Entry = component("Entry", { seq: Count, time: Count, events: z.array(Event) });

const Match = component("Match", {
  table: z.string(),
  game: z.enum(GAME_IDS),
  time: Count,
  standings: z.array(z.looseObject({ name: z.string(), person, computer, place: Count, score: z.int(), net: z.int() })),
  abandoned: z.boolean().optional(),
});

const room = component("Room", {
  ...named,
  locked: z.boolean(),
  table: z.string().describe("The table in play."),
  game: z.enum(GAME_IDS),
  matches: z.array(Match).describe("Newest first."),
  scores: z.array(z.looseObject({ name: z.string(), person, computer, played: Count, won: Count, net: z.int() })),
  struck: z.boolean().describe("Whether the match in play has been struck out."),
});

export const RoomReply = z.object({ room });
export const PeopleReply = z.object({
  people: z.array(z.looseObject({ ...named, banned: z.boolean() })),
});
export const SeatsReply = z.object({
  seats: z.array(
    z.looseObject({
      token: z.string(),
      name: z.string(),
      playerId: z.string().nullable(),
      owner: z.boolean(),
      banned: z.boolean(),
    }),
  ),
  names: z.array(z.string()),
});
export const TokensReply = z.object({ tokens: z.array(z.string()) });
export const DeletedReply = z.object({ deleted: z.literal(true) });
export const HealthReply = z.object({ ok: z.literal(true) });
export const TableReply = z.object({ table });
export const SeatReply = z.object({ playerId: z.string(), token: z.string(), table });
export const ActionReply = z.object({ entry: z.union([Entry, z.null()]), table });
export const TurnReply = z.object({ turn: Turn, actions: z.array(z.enum(MOVES)), playerId: z.string().nullable() });
export const LogReply = z.object({ entries: z.array(Entry), more: z.boolean() });
export const RecordReply = z.object({ format: z.int().min(1).max(EDITION), id: z.string(), entries: z.array(Entry) });
export const RefusalReply = z.object({
  error: component("Refusal", {
    code: z.enum(Object.keys(STATUS_OF)),
    message: z.string(),
    reason: z.string(),
    details: z.record(z.string(), z.union([z.string(), z.number()])),
  }),
});
