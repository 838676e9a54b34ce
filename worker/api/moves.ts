import type * as z from "zod";
import type { Move } from "../../core/table/log.ts";
import { ActionReply } from "./replies.ts";
import { type App, answer, type Call, idOf, serve, tokenOf } from "./route.ts";
import {
  AnswerBody,
  BanQuery,
  BetsBody,
  ComputerBody,
  MoveQuery,
  NameBody,
  NoBody,
  RollBody,
  TurnBody,
  UndoBody,
} from "./schemas.ts";

const route = { token: "required", replies: { 200: ["`entry` is null when nothing changed.", ActionReply] } } as const;

/** What a player does at a table. */
export function serveMoves(app: App): void {
  function move(type: Move["type"], schema: z.ZodType<object>, summary: string): void {
    serve(app, {
      ...route,
      name: type,
      summary,
      body: schema,
      query: MoveQuery,
      handle: (call, { body, query }) => play(call, { type, ...body, ...query } as Move),
    });
  }

  move("bet", BetsBody, "Set bets to these amounts, all or none");
  move("roll", RollBody, "Make one throw");
  move("turn", TurnBody, "Throw until this turn is over");
  move("undo", UndoBody, "Take back the last entered throw");
  move("rebuy", NoBody, "Take the starting chips again");
  move("rename", NameBody, "Take another name");
  move("answer", AnswerBody, "Hand a seat over to whoever has claimed it, or refuse, as the host");
  move("podium", NoBody, "Show everyone the standings as a podium");
  move("computer", ComputerBody, "Seat a computer player at chinchirorin");

  const summary = "Leave, or remove another player";
  serve(app, {
    ...route,
    name: "remove",
    summary,
    query: BanQuery,
    handle: (call, { query }) =>
      play(call, {
        type: "remove",
        player: call.req.param("playerId") ?? "",
        serial: query.serial,
        ...(query.ban === "true" && { ban: true }),
      }),
  });
}

/** Never retried here, since the throw may have been made. Entropy goes apart, for it is kept in the draw. */
async function play(call: Call, { entropy, ...move }: Move & { entropy?: string }): Promise<Response> {
  return answer(await call.env.TABLES.getByName(idOf(call)).move(tokenOf(call), move, entropy));
}
