import { openSheet } from "../parts/open-sheet.ts";
import type { SheetName } from "../sheets/index.tsx";
import type { Session } from "./session.ts";

/** No sheet is needed for the first throw, so they are fetched when one is asked for. */
export function show(session: Session, name: SheetName): Promise<void> {
  return openSheet(import("../sheets/index.tsx").then(({ loadSheet }) => loadSheet(session, name)));
}
