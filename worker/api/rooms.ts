import * as z from "zod";
import { readId } from "../../core/protocol/id.ts";
import type { PersonChange, TableReply } from "../../core/protocol/messages.ts";
import { accepted, isRefusal, refuse, reject } from "../../core/refusal.ts";
import type { RoomView } from "../../core/room/ledger.ts";
import { hashText } from "../../core/table/chains.ts";
import { readRoomName } from "../../core/table/name.ts";
import { type App, answer, askRoom, type Call, idOf, roomIdOf, serve, tokenOf } from "./route.ts";
import { DeletedReply, name, PeopleReply, RoomReply, roomName } from "./schemas.ts";

const DELETED = JSON.stringify({ deleted: true });

export function serveRooms(app: App): void {
  serve(app, "readRoom", {
    summary: "Read a room: the table in play, recent matches and the score",
    replies: { 200: ["The room.", RoomReply] },
    handle: (call) => askRoom(call, (room) => room.read()),
  });

  serve(app, "changeRoom", {
    summary: "Rename, lock or unlock a room, as its owner",
    token: "required",
    body: z.strictObject({ name: roomName.optional(), locked: z.boolean().optional() }),
    replies: { 200: ["The room.", RoomReply] },
    handle: async (call, { body: { name, locked } }) => {
      const change = { name: name === undefined ? name : accepted(readRoomName(name)), locked };
      return askRoom(call, (room) => room.change(tokenOf(call), change));
    },
  });

  serve(app, "strikeMatch", {
    summary: "Strike a match out of a room's score, as its owner",
    token: "required",
    replies: { 200: ["The room.", RoomReply] },
    handle: async (call) => {
      const match = readId(call.req.param("table") ?? "") ?? "";
      return answer(await call.env.ROOMS.getByName(roomIdOf(call)).strike(tokenOf(call), match));
    },
  });

  const people = { token: "required", replies: { 200: ["Latest first.", PeopleReply] } } as const;
  const askForPeople = (call: Call, change?: PersonChange): Promise<Response> =>
    askRoom(call, (room) => room.people(tokenOf(call), change));
  serve(app, "readPeople", {
    ...people,
    summary: "List who has sat in a room, as its owner",
    handle: (call) => askForPeople(call),
  });
  serve(app, "changePerson", {
    ...people,
    summary: "Ban someone or lift their ban, as the owner",
    body: z.strictObject({ name, id: z.string().optional(), banned: z.boolean() }),
    handle: (call, { body }) => askForPeople(call, body),
  });
}

/** What an owner, or whoever runs the site, may delete before its time. */
export function serveDeletions(app: App): void {
  const route = { token: "required", replies: { 200: ["It is gone.", DeletedReply] } } as const;

  serve(app, "deleteRoom", {
    ...route,
    summary: "Delete a room and all its tables",
    handle: async (call) => {
      const room = call.env.ROOMS.getByName(roomIdOf(call));
      return answer((await (isAdmin(call) ? room.deleteAsAdmin() : room.deleteAsOwner(tokenOf(call)))) ?? DELETED);
    },
  });

  serve(app, "deleteTable", {
    ...route,
    summary: "Delete a table, with the site's ADMIN_TOKEN",
    handle: async (call) => {
      if (!isAdmin(call)) reject(refuse("adminOnly"));
      const stub = call.env.TABLES.getByName(idOf(call));
      const { table }: TableReply = JSON.parse(accepted(await stub.read()));
      // Reading the room first has it score this table, if that is still to do.
      const room = table.room && call.env.ROOMS.getByName(table.room.id);
      const reply = await room?.read();
      if (isRefusal(reply) && reply.code !== "not-found") reject(reply);
      const isInPlay = typeof reply === "string" && (JSON.parse(reply) as { room: RoomView }).room.table === table.id;
      if (isInPlay) return answer((await room?.deleteAsAdmin()) ?? DELETED);
      await stub.delete();
      return answer(DELETED);
    },
  });
}

/** Hashes are compared, so that the time taken says nothing of the secret. A token is never empty. */
const isAdmin = (call: Call): boolean => hashText(tokenOf(call)) === hashText(call.env.ADMIN_TOKEN?.trim() ?? "");
