import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import { GAMES } from "../../core/games/index.ts";
import { ID_LENGTH, idFrom } from "../../core/protocol/id.ts";
import { settingsFrom } from "../../core/table/settings.ts";
import { accepted } from "./input.ts";
import { type App, answer, idOf, serve, tokenOf, withRetry } from "./route.ts";
import { ActionReply, NoBody, OpenBody, SeatReply, SitBody, TableReply } from "./schemas.ts";

/** Opening tables, and sitting down at them. */
export function serveTables(app: App): void {
  serve(
    app,
    {
      method: "post",
      path: "/api/tables",
      name: "openTable",
      summary: "Open a table",
      limit: "OPENING",
      body: OpenBody,
      replies: { 201: ["The new table.", TableReply] },
    },
    async (call, { body }) => {
      const settings = accepted(settingsFrom(GAMES[body.game], body));
      const id = idFrom(randomBytes(ID_LENGTH));
      return answer(await withRetry(call.env, id, (table) => table.open({ id, settings, guests: [] })), 201);
    },
  );

  serve(
    app,
    {
      method: "post",
      path: "/api/tables/{id}/players",
      name: "sit",
      summary: "Sit down",
      limit: "SITTING",
      body: SitBody,
      replies: { 201: ["A new seat.", SeatReply], 200: ["The seat that this token already has.", SeatReply] },
    },
    async (call, { body }) => {
      const token = body.token ?? bytesToHex(randomBytes(24));
      const { json, created } = accepted(await withRetry(call.env, idOf(call), (table) => table.sit(body.name, token)));
      return answer(json, created ? 201 : 200);
    },
  );

  serve(
    app,
    {
      method: "post",
      path: "/api/tables/{id}/rematch",
      name: "rematch",
      summary: "Open a table like this one, with the same players, tokens and fresh chips",
      token: "required",
      limit: "OPENING",
      body: NoBody,
      replies: { 200: ["`table.rematch` is the new table's id.", ActionReply] },
    },
    async (call) => answer(await withRetry(call.env, idOf(call), (table) => table.rematch(tokenOf(call)))),
  );
}
