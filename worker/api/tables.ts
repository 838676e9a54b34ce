import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import * as z from "zod";
import { GAMES } from "../../core/games/index.ts";
import { randomId } from "../../core/protocol/id.ts";
import { accepted } from "../../core/refusal.ts";
import { CHIPS, CLOCK, LENGTH } from "../../core/table/limits.ts";
import { readRoomName } from "../../core/table/name.ts";
import { settingsFrom } from "../../core/table/settings.ts";
import { DICE_KINDS, GAME_IDS } from "../../core/table/table.ts";
import { bearerOf } from "./input.ts";
import { type App, answer, askTable, idOf, serve, tokenOf, withRetry } from "./route.ts";
import { ActionReply, name, Rules, roomName, SeatReply, SeatsReply, TableReply, TokensBody, token } from "./schemas.ts";

const UNNAMED_ROOM = "Dicehall";

/** The range is only described here: the rules check it, for the server, the page and a record alike. */
const setting = (minimum: number, maximum: number): z.ZodInt => z.int().meta({ minimum, maximum });

const RematchBody = z.strictObject({
  game: z.enum(GAME_IDS).optional(),
  rules: Rules.optional(),
  dice: z.enum(DICE_KINDS).optional(),
  chips: setting(CHIPS.least, CHIPS.most).optional(),
  clock: setting(0, CLOCK.most).optional().describe(`Seconds to act, from ${CLOCK.least}; or 0 for no clock.`),
  length: setting(LENGTH.least, LENGTH.most).nullable().optional().describe("The rounds before each podium."),
});

const OpenBody = RematchBody.extend({
  game: z.enum(GAME_IDS),
  room: z.strictObject({ name: roomName.optional() }).optional(),
});

/** Opening tables, and sitting down at them. */
export function serveTables(app: App): void {
  serve(app, "openTable", {
    summary: "Open a table, and with `room` a room for it",
    limit: "OPENING",
    body: OpenBody,
    replies: { 201: ["The new table.", TableReply] },
    handle: async ({ env }, { body }) => {
      const settings = accepted(settingsFrom(GAMES[body.game], body));
      const id = randomId();
      const name = body.room && accepted(readRoomName(body.room.name ?? UNNAMED_ROOM));
      const room = name ? { id: randomId(), name, locked: false } : undefined;
      const opening = { id, settings, guests: [], room };
      const reply = accepted(await withRetry(env.TABLES, id, (table) => table.create(opening)));
      // Should this fail, nobody has been told of the table, and it expires unused.
      if (room) accepted(await withRetry(env.ROOMS, room.id, (stub) => stub.open(room.id, id)));
      return answer(reply, 201);
    },
  });

  serve(app, "sit", {
    summary: "Sit down. A bearer token ties the seat to that player's phone, and the owner's passes a lock",
    token: "optional",
    limit: "SITTING",
    body: z.strictObject({ name, token: token.optional() }),
    replies: { 201: ["A new seat.", SeatReply], 200: ["The seat that this token already has.", SeatReply] },
    handle: async (call, { body: { name, token = bytesToHex(randomBytes(24)) } }) => {
      const { json, created } = accepted(
        await withRetry(call.env.TABLES, idOf(call), (table) => table.sit(name, token, bearerOf(call.req.raw))),
      );
      return answer(json, created ? 201 : 200);
    },
  });

  serve(app, "recognise", {
    summary: "Find out which of these tokens have a seat here, or have had one in the room",
    body: TokensBody,
    replies: { 200: ["The tokens that are known.", SeatsReply] },
    handle: (call, { body }) => askTable(call, (table) => table.recognise(body.tokens)),
  });

  serve(app, "claim", {
    summary: "Ask the host to give a new token the seat of whoever has this name",
    limit: "SITTING",
    body: z.strictObject({ name, token }),
    replies: { 200: ["The claim is in `table.claims`.", TableReply] },
    handle: (call, { body: { name, token } }) => askTable(call, (table) => table.claim(name, token)),
  });

  serve(app, "rematch", {
    summary: "Open the next table, with the same players and tokens, fresh chips and any settings changed",
    token: "required",
    limit: "OPENING",
    body: RematchBody,
    replies: { 200: ["`table.rematch` is the new table's id.", ActionReply] },
    handle: (call, { body }) => askTable(call, (table) => table.rematch(tokenOf(call), body)),
  });
}
