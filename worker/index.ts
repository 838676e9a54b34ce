export { app as default } from "./api/app.ts";
export { TableObject } from "./table/object.ts";
