import * as z from "zod";
import { SERIAL } from "../../core/protocol/messages.ts";
import { ENTROPY } from "../../core/table/chains.ts";
import { LARGEST_BET } from "../../core/table/limits.ts";
import type { Move } from "../../core/table/log.ts";
import { TEMPERS } from "../../core/table/table.ts";
import { type App, answer, type Call, idOf, serve, tokenOf } from "./route.ts";
import { ActionReply, Count, Dice, name } from "./schemas.ts";

const throws = Count.optional().describe(
  "The count of throws that the player has seen. Any other is refused as stale.",
);
const entropy = z.string().regex(ENTROPY, "must be 1 to 128 printable ASCII characters").optional();
const serial = z
  .string()
  .regex(SERIAL, "must be 8 to 32 URL-safe characters, a full stop and a count")
  .optional()
  .describe("A name for this client and a rising count. A move that is no newer than its last is not played again.");
const ban = z.enum(["true", "false"]).optional().describe("Whether to ban them from the room, as its owner.");

const BetsBody = z.strictObject({
  bets: z.record(z.string(), Count.max(LARGEST_BET)).optional(),
  working: z.record(z.string(), z.boolean().nullable()).optional(),
  ready: z.boolean().optional(),
  undoes: z.boolean().optional(),
  throws,
});

const RollBody = z
  .strictObject({ entropy, throws, dice: Dice.optional() })
  .refine(({ dice, entropy }) => !dice || !entropy, "must have either dice or entropy, not both");

const ComputerBody = z.strictObject({ temper: z.enum(TEMPERS), name: name.optional() });
const AnswerBody = z.strictObject({ claim: z.string(), granted: z.boolean() });

const route = { token: "required", replies: { 200: ["`entry` is null when nothing changed.", ActionReply] } } as const;

/** What a player does at a table. */
export function serveMoves(app: App): void {
  function move(type: Move["type"], body: z.ZodType<object>, summary: string): void {
    serve(app, type, {
      ...route,
      summary,
      body,
      query: z.object({ serial }),
      handle: (call, input) => play(call, { type, ...input.body, ...input.query } as Move),
    });
  }

  move("bet", BetsBody, "Set bets to these amounts, all or none");
  move("roll", RollBody, "Make one throw");
  move("turn", z.strictObject({ entropy, throws }), "Throw until this turn is over");
  move("undo", z.strictObject({ throws }), "Take back the last entered throw");
  move("rebuy", z.strictObject({}), "Take the starting chips again");
  move("rename", z.strictObject({ name }), "Take another name");
  move("answer", AnswerBody, "Hand a seat over to whoever has claimed it, or refuse, as the host");
  move("podium", z.strictObject({}), "Show everyone the standings as a podium");
  move("computer", ComputerBody, "Seat a computer player at chinchirorin");

  serve(app, "remove", {
    ...route,
    summary: "Leave, or remove another player",
    query: z.object({ serial, ban }),
    handle(call, { query }) {
      const player = call.req.param("playerId") ?? "";
      return play(call, { type: "remove", player, serial: query.serial, ...(query.ban === "true" && { ban: true }) });
    },
  });
}

/** A move is never retried here, since its throw may have been made. Entropy is kept in the draw, not in the action. */
async function play(call: Call, { entropy, ...move }: Move & { entropy?: string }): Promise<Response> {
  return answer(await call.env.TABLES.getByName(idOf(call)).move(tokenOf(call), move, entropy));
}
