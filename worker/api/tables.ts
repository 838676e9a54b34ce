import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import { GAMES } from "../../core/games/index.ts";
import { randomId } from "../../core/protocol/random.ts";
import { accepted } from "../../core/refusal.ts";
import { readRoomName } from "../../core/table/name.ts";
import { settingsFrom } from "../../core/table/settings.ts";
import { bearerOf } from "./input.ts";
import { ActionReply, SeatReply, SeatsReply, TableReply } from "./replies.ts";
import { type App, answer, askTable, idOf, serve, tokenOf, withRetry } from "./route.ts";
import { ClaimBody, OpenBody, RematchBody, SitBody, TokensBody } from "./schemas.ts";

const UNNAMED_ROOM = "Dicehall";

/** Opening tables, and sitting down at them. */
export function serveTables(app: App): void {
  serve(app, {
    name: "openTable",
    summary: "Open a table, and with `room` a room for it",
    limit: "OPENING",
    body: OpenBody,
    replies: { 201: ["The new table.", TableReply] },
    handle: async ({ env }, { body }) => {
      const settings = accepted(settingsFrom(GAMES[body.game], body));
      const id = randomId();
      const room = body.room && {
        id: randomId(),
        name: accepted(readRoomName(body.room.name ?? UNNAMED_ROOM)),
        locked: false,
      };
      const reply = accepted(
        await withRetry(env.TABLES, id, (table) => table.create({ id, settings, guests: [], room })),
      );
      // Should this fail, nobody has been told of the table, and it expires unused.
      if (room) accepted(await withRetry(env.ROOMS, room.id, (stub) => stub.open(room.id, id)));
      return answer(reply, 201);
    },
  });

  serve(app, {
    name: "sit",
    summary: "Sit down. A bearer token ties the seat to that player's phone, and the owner's passes a lock",
    token: "optional",
    limit: "SITTING",
    body: SitBody,
    replies: { 201: ["A new seat.", SeatReply], 200: ["The seat that this token already has.", SeatReply] },
    handle: async (call, { body: { name, token = bytesToHex(randomBytes(24)) } }) => {
      const { json, created } = accepted(
        await withRetry(call.env.TABLES, idOf(call), (table) => table.sit(name, token, bearerOf(call.req.raw))),
      );
      return answer(json, created ? 201 : 200);
    },
  });

  serve(app, {
    name: "recognise",
    summary: "Find out which of these tokens have a seat here, or have had one in the room",
    body: TokensBody,
    replies: { 200: ["The tokens that are known.", SeatsReply] },
    handle: (call, { body }) => askTable(call, (table) => table.recognise(body.tokens)),
  });

  serve(app, {
    name: "claim",
    summary: "Ask the host to give a new token the seat of whoever has this name",
    limit: "SITTING",
    body: ClaimBody,
    replies: { 200: ["The claim is in `table.claims`.", TableReply] },
    handle: (call, { body: { name, token } }) => askTable(call, (table) => table.claim(name, token)),
  });

  serve(app, {
    name: "rematch",
    summary: "Open the next table, with the same players and tokens, fresh chips and any settings changed",
    token: "required",
    limit: "OPENING",
    body: RematchBody,
    replies: { 200: ["`table.rematch` is the new table's id.", ActionReply] },
    handle: (call, { body }) => askTable(call, (table) => table.rematch(tokenOf(call), body)),
  });
}
