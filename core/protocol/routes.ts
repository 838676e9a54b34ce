const TABLE = "/api/tables/{id}";

/** Every route's method and path, for the server that serves it and the client that calls it. */
export const ROUTES = {
  openTable: ["POST", "/api/tables"],
  readTable: ["GET", TABLE],
  deleteTable: ["DELETE", TABLE],
  readTurn: ["GET", `${TABLE}/turn`],
  readLog: ["GET", `${TABLE}/log`],
  readRecord: ["GET", `${TABLE}/record`],
  follow: ["GET", `${TABLE}/live`],
  sit: ["POST", `${TABLE}/players`],
  recognise: ["POST", `${TABLE}/seats`],
  claim: ["POST", `${TABLE}/claims`],
  answer: ["PATCH", `${TABLE}/claims`],
  computer: ["POST", `${TABLE}/computers`],
  remove: ["DELETE", `${TABLE}/players/{playerId}`],
  bet: ["PATCH", `${TABLE}/bets`],
  roll: ["POST", `${TABLE}/roll`],
  turn: ["POST", `${TABLE}/turn`],
  undo: ["POST", `${TABLE}/undo`],
  rebuy: ["POST", `${TABLE}/rebuy`],
  rename: ["PATCH", `${TABLE}/name`],
  podium: ["POST", `${TABLE}/podium`],
  rematch: ["POST", `${TABLE}/rematch`],
  readRoom: ["GET", "/api/rooms/{id}"],
  changeRoom: ["PATCH", "/api/rooms/{id}"],
  deleteRoom: ["DELETE", "/api/rooms/{id}"],
  strikeMatch: ["DELETE", "/api/rooms/{id}/matches/{table}"],
  readPeople: ["GET", "/api/rooms/{id}/people"],
  changePerson: ["PATCH", "/api/rooms/{id}/people"],
  keepSeats: ["PATCH", "/api/rooms/{id}/cookie"],
  forgetSeats: ["DELETE", "/api/rooms/{id}/cookie"],
  health: ["GET", "/api/health"],
  describe: ["GET", "/api/openapi.json"],
} as const;

export type RouteName = keyof typeof ROUTES;
