// These only describe replies. They are loose because replies may hold more.
import * as z from "zod";
import { STATUS_OF } from "../../core/refusal.ts";
import { FORMAT } from "../../core/table/editions.ts";
import { OUTCOMES } from "../../core/table/log.ts";
import { MOVES } from "../../core/table/moves.ts";
import { DICE_KINDS, GAME_IDS, STATUSES, TEMPERS } from "../../core/table/table.ts";
import { Count, Dice, Rules } from "./schemas.ts";

const computer = z.enum(TEMPERS).optional().describe("A computer player's temper.");

const person = z.string().optional().describe("Who this is, whatever their name.");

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
    person,
    computer,
    banned: z.boolean().optional(),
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
    length: Count.optional(),
    edition: Count.optional().describe("The edition of its rules; 1 if left out."),
    room: z
      .looseObject({ id: z.string(), name: z.string(), owner: z.string().nullable(), locked: z.boolean() })
      .optional(),
    seq: Count,
    throws: Count,
    host: z.string().nullable(),
    turn: Turn,
    players: z.array(Player),
    protocol: Count,
    podium: z.boolean(),
    rematch: z.string().nullable(),
    claims: z.array(z.looseObject({ id: z.string(), name: z.string(), granted: z.boolean().optional() })).optional(),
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

const Match = z
  .looseObject({
    table: z.string(),
    game: z.enum(GAME_IDS),
    time: Count,
    standings: z.array(
      z.looseObject({ name: z.string(), person, computer, place: Count, score: z.int(), net: z.int() }),
    ),
    abandoned: z.boolean().optional(),
  })
  .meta({ id: "Match" });

const room = z
  .looseObject({
    id: z.string(),
    name: z.string(),
    locked: z.boolean(),
    table: z.string().describe("The table in play."),
    game: z.enum(GAME_IDS),
    matches: z.array(Match).describe("Newest first."),
    scores: z.array(z.looseObject({ name: z.string(), person, computer, played: Count, won: Count, net: z.int() })),
    struck: z.boolean().describe("Whether the match in play has been struck out."),
  })
  .meta({ id: "Room" });

export const RoomReply = z.object({ room });
export const PeopleReply = z.object({
  people: z.array(z.looseObject({ id: z.string(), name: z.string(), banned: z.boolean() })),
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
