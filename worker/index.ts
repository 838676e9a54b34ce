export { app as default } from "./api/app.ts";
export { RoomObject } from "./room/object.ts";
export { TableObject } from "./table/object.ts";
