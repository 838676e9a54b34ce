import type * as z from "zod";
import type { Move } from "../../core/table/log.ts";
import { type App, answer, type Call, idOf, type Method, serve, tokenOf } from "./route.ts";
import { ActionReply, BetsBody, NoBody, RollBody, TurnBody, UndoBody } from "./schemas.ts";

const route = { token: "required", replies: { 200: ["`entry` is null when nothing changed.", ActionReply] } } as const;

/** What a player does at a table. */
export function serveMoves(app: App): void {
  function move(type: Move["type"], method: Method, path: string, schema: z.ZodType<object>, summary: string): void {
    serve(
      app,
      { ...route, method, path: `/api/tables/{id}/${path}`, name: type, summary, body: schema },
      (call, { body }) => play(call, { type, ...body } as Move),
    );
  }

  move("bet", "patch", "bets", BetsBody, "Set bets to these amounts, all or none");
  move("roll", "post", "roll", RollBody, "Make one throw");
  move("turn", "post", "turn", TurnBody, "Throw until this turn is over");
  move("undo", "post", "undo", UndoBody, "Take back the last entered throw");
  move("rebuy", "post", "rebuy", NoBody, "Take the starting chips again");
  move("podium", "post", "podium", NoBody, "Show everyone the standings as a podium");

  const path = "/api/tables/{id}/players/{playerId}";
  serve(app, { ...route, method: "delete", path, name: "remove", summary: "Leave, or remove another player" }, (call) =>
    play(call, { type: "remove", player: call.req.param("playerId") ?? "" }),
  );
}

/** Never retried here, since the throw may have been made. Entropy goes apart, for it is kept in the draw. */
async function play(call: Call, { entropy, ...move }: Move & { entropy?: string }): Promise<Response> {
  return answer(await call.env.TABLES.getByName(idOf(call)).move(tokenOf(call), move, entropy));
}
