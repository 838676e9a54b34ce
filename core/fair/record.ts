import { GAMES } from "../games/index.ts";
import { readId } from "../protocol/id.ts";
import { emptyTable } from "../table/apply.ts";
import { knowsFormat } from "../table/editions.ts";
import type { Entry } from "../table/log.ts";
import { judgeSettings } from "../table/settings.ts";
import type { Table } from "../table/table.ts";
import { audit, type Fault } from "./audit.ts";
import { partsOf, type RecordSource } from "./record-parts.ts";
import { isEntry } from "./shape.ts";

/** `other-format` is a format or an edition of a later version. It calls for an update, and accuses nobody. */
export type Unreadable = "cut-short" | "not-json" | "no-record" | "other-format";

/**
 * Beside the faults of any entry:
 * - `json`: it is not a JSON object, or is far larger than any entry
 * - `shape`: its action is of no known type, or a field holds the wrong kind of value
 * - `settings`: it opens a table that nobody could have asked for
 */
export type RecordFault = Fault | "json" | "shape" | "settings";

export type RecordVerdict =
  | { readonly ok: true; readonly table: Table }
  | { readonly ok: false; readonly fault: RecordFault; readonly seq: number }
  | { readonly ok: false; readonly unreadable: Unreadable };

type OnEntry = (entry: Entry, after: Table) => void;

const MEMBERS = ["format", "id", "entries"];

const unreadable = (why: Unreadable): RecordVerdict => ({ ok: false, unreadable: why });

/** Judges every entry in turn, and stops at the first fault. `onEntry` gets each sound one, since none is kept. */
export async function checkRecord(source: RecordSource, onEntry?: OnEntry): Promise<RecordVerdict> {
  // An editor that sorts keys puts the entries before the id, from which their dice follow. That takes a second pass.
  const first = await readThrough(source, null, onEntry);
  const verdict = typeof first === "string" ? await readThrough(source, first, onEntry) : first;
  return typeof verdict === "string" ? unreadable("no-record") : verdict;
}

/** One pass through a record. Gives the record's id in place of a verdict, if its entries came too early to be judged. */
async function readThrough(
  source: RecordSource,
  knownId: string | null,
  onEntry?: OnEntry,
): Promise<RecordVerdict | string> {
  const members = new Map<string, unknown>();
  let id = knownId;
  let table: Table | undefined;
  let seq = 0;
  for await (const parts of partsOf(source)) {
    for (const part of parts) {
      if (part.type === "member") {
        if (!MEMBERS.includes(part.key)) continue;
        // Another program would keep the last of the two, and so show something other than what was checked.
        if (members.has(part.key)) return unreadable("not-json");
        members.set(part.key, part.value);
        const [format, stated] = [members.get("format"), members.get("id")];
        // An entry means nothing without the format, so the id is taken only once that has been seen too.
        if (typeof format !== "number") continue;
        if (!knowsFormat(format)) return unreadable("other-format");
        if (typeof stated === "string" && readId(stated) === stated) id = stated;
        continue;
      }
      seq++;
      if (part.type === "damage") return part.isInEntries ? { ok: false, fault: "json", seq } : unreadable("not-json");
      if (part.type !== "entry") return unreadable(part.type);
      if (!id) continue;
      const after = judge(id, table, part.value);
      if (after === "later-edition") return unreadable("other-format");
      if (typeof after === "string") return { ok: false, fault: after, seq };
      table = after;
      onEntry?.(part.value as Entry, after);
    }
  }
  if (!id || !Array.isArray(members.get("entries"))) return unreadable("no-record");
  if (seq === 0) return unreadable("cut-short");
  return table ? { ok: true, table } : id;
}

function judge(id: string, before: Table | undefined, entry: unknown): Table | RecordFault | "later-edition" {
  if (typeof entry !== "object" || entry === null) return "json";
  const table = before ?? openedBy(id, entry);
  if (typeof table === "string") return table;
  return isEntry(entry) ? audit(GAMES[table.game], table, entry) : "shape";
}

/** `audit` takes a table's settings as given, so those of the opening entry are judged here. */
function openedBy(id: string, { events }: Partial<Entry>): Table | "settings" | "later-edition" {
  const opened = events?.[0];
  const settings = judgeSettings(GAMES, opened?.type === "opened" && opened.settings);
  if (typeof settings !== "string") return emptyTable(GAMES[settings.game], id, settings);
  return settings === "impossible" ? "settings" : settings;
}
