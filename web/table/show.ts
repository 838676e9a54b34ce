import type { PlayerId } from "../../core/table/table.ts";
import { openSheet } from "../ui/sheet.tsx";
import type { Session } from "./session.ts";
import type { SheetName } from "./sheets/index.tsx";

/** No sheet is needed for the first throw, so they are fetched when one is asked for. Some are about one player. */
export function show(session: Session, name: SheetName, player?: PlayerId): Promise<void> {
  return openSheet(import("./sheets/index.tsx").then(({ SHEETS }) => SHEETS[name](session, player)));
}
