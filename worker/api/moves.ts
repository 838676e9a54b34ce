import type * as z from "zod";
import type { Move } from "../rules/log.ts";
import { type App, answer, type Call, type Route, serve, tableOf, tokenOf } from "./route.ts";
import { ActionReply, BetsBody, NoBody, RollBody, TurnBody, UndoBody } from "./schemas.ts";

/** What a player does at a table. */
export function serveMoves(app: App): void {
  function move<Body>(
    method: Route<Body, never>["method"],
    path: string,
    summary: string,
    body: z.ZodType<Body> | undefined,
    moveFrom: (body: Body, call: Call) => Move & { entropy?: string | undefined },
  ): void {
    const replies = { 200: ["Accepted. `entry` is null when nothing changed.", ActionReply] } as const;
    const route = { method, path: `/api/tables/{id}/${path}`, summary, replies, ...(body && { body }) };
    serve(app, { ...route, token: "required" }, async (call, input) => {
      // Entropy belongs to the draw, and would be a second copy in the action.
      const { entropy, ...asked } = moveFrom(input.body, call);
      return answer(await tableOf(call).move(tokenOf(call), asked, entropy));
    });
  }

  move("patch", "bets", "Set bets to these amounts, all or none", BetsBody, (body) => ({ type: "bet", ...body }));
  move("post", "roll", "Make one throw", RollBody, (body) => ({ type: "roll", ...body }));
  move("post", "turn", "Throw until this turn is over", TurnBody, (body) => ({ type: "turn", ...body }));
  move("post", "undo", "Take back the last entered throw", UndoBody, (body) => ({ type: "undo", ...body }));
  move("post", "rebuy", "Take the starting chips again", NoBody, () => ({ type: "rebuy" }));
  move("post", "podium", "Show everyone the standings as a podium", NoBody, () => ({ type: "podium" }));
  move("delete", "players/{playerId}", "Leave, or remove another player", undefined, (_, call) => ({
    type: "remove",
    player: call.req.param("playerId") ?? "",
  }));
}
