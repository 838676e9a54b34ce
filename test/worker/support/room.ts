import { call, NAMES, ok, openTable, seatAt, tableAt } from "./client.ts";

/** A room of chinchirorin with entered dice. Its seats are the table's, and the first is the owner's. */
export async function openRoom(players, settings = {}) {
  const table = await openTable({ game: "chinchirorin", dice: "entered", room: { name: "Fridays" }, ...settings });
  for (const name of NAMES.slice(0, players)) await table.sit(name);
  const { id } = (await table.read()).room;
  const path = `/rooms/${id}`;
  const room = {
    id,
    objects: "ROOMS",
    get: () => call("GET", path),
    read: async () => ok(await room.get()).room,
    change: ({ token }, body) => call("PATCH", path, { token, body }),
    delete: ({ token }) => call("DELETE", path, { token }),
  };
  return { room, table, seats: table.seats };
}

/** Ends the match, and gives the next table with the seats of those who followed. */
export async function moveOn(table, by, settings) {
  const next = tableAt(ok(await seatAt(table, by).post("/rematch", settings)).table.rematch);
  for (const { token } of table.seats) {
    const { playerId } = await next.get("/turn", token);
    if (playerId) next.seats.push(seatAt(next, { playerId, token }));
  }
  return next;
}

/** A round that the house loses outright, so that each player's net is their stake. */
export async function win(table, stakes) {
  for (const [seat, stake] of stakes.entries()) ok(await table.seats[seat].bet({ stake }));
  ok(await table.seats[stakes.findIndex(Boolean)].roll([1, 2, 3]));
}
