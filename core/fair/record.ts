import { GAMES } from "../games/index.ts";
import { readId } from "../protocol/id.ts";
import { emptyTable } from "../table/apply.ts";
import { type Entry, knowsFormat } from "../table/log.ts";
import { judgeSettings } from "../table/settings.ts";
import type { Table } from "../table/table.ts";
import { audit, type Fault } from "./audit.ts";

/** A record whose entries are still JSON, and not yet to be trusted. */
export interface TableRecord {
  readonly id: string;
  readonly entries: readonly Uint8Array[];
}

export type Unreadable = "cut-short" | "not-json" | "no-record" | "other-format";

/** Beside the faults of any entry: it is not JSON, or it opens a table that nobody could have asked for. */
export type RecordFault = Fault | "json" | "settings";

/** A sound entry with the table after it, or the number of the first that is not sound. */
export type Finding =
  { readonly entry: Entry; readonly table: Table } | { readonly seq: number; readonly fault: RecordFault };

const [QUOTE, BACKSLASH, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = new TextEncoder().encode('"\\[]{}');
/** An entry lies inside the record's braces and its list's brackets. */
const ENTRY_DEPTH = 2;

const utf8 = new TextDecoder();

export function readRecord(file: Uint8Array): TableRecord | Unreadable {
  const bytes = asUtf8(file);
  if (!/^\s*\{/.test(utf8.decode(bytes.subarray(0, 4096)))) return "no-record";
  const apart = takeApart(bytes);
  if (!apart) return "cut-short";
  const outline = parse(apart.outline);
  if (outline === undefined) return "not-json";

  const { format, id, entries } = outline as Record<string, unknown>;
  if (typeof format !== "number" || typeof id !== "string" || !Array.isArray(entries)) return "no-record";
  if (!knowsFormat(format)) return "other-format";
  if (readId(id) !== id) return "no-record";
  if (entries.length === 0) return "cut-short";
  const parts = entries.map((stub) => (Array.isArray(stub) && apart.parts[stub[0]]) || new Uint8Array());
  const opening = parse(utf8.decode(parts[0])) as Entry | undefined;
  return settingsIn(opening) === "later-edition" ? "other-format" : { id, entries: parts };
}

/** Judges every entry in turn and stops at a fault. Each is yielded and let go, so none need be kept. */
export function* checkRecord({ id, entries }: TableRecord): Generator<Finding, void> {
  let table: Table | undefined;
  for (const [index, json] of entries.entries()) {
    const entry = parse(utf8.decode(json)) as Entry | undefined;
    const after = entry === undefined ? "json" : judge(table ?? openedBy(id, entry), entry);
    if (typeof after === "string") return yield { seq: index + 1, fault: after };
    table = after;
    yield { entry: entry as Entry, table };
  }
}

function judge(table: Table | undefined, entry: Entry): Table | RecordFault {
  return table ? audit(GAMES[table.game], table, entry) : "settings";
}

/** `audit` takes a table's settings as given, so those of the opening entry are judged here. */
function openedBy(id: string, entry: Entry): Table | undefined {
  const settings = settingsIn(entry);
  return typeof settings === "string" ? undefined : emptyTable(GAMES[settings.game], id, settings);
}

function settingsIn(entry: Entry | undefined): ReturnType<typeof judgeSettings> {
  const opened = entry?.events?.[0];
  return judgeSettings(GAMES, opened?.type === "opened" && opened.settings);
}

/** Notepad and PowerShell may save UTF-16, which they mark. The decoder drops the mark of either encoding. */
function asUtf8(file: Uint8Array): Uint8Array {
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[file.subarray(0, 2).join()];
  return encoding ? new TextEncoder().encode(new TextDecoder(encoding).decode(file)) : file;
}

/**
 * A busy table's record can be longer than a string may be. This lifts each entry out, to be parsed in its turn,
 * and leaves `[n]` for the nth in the outline. Null when the text ends with something still open.
 */
function takeApart(bytes: Uint8Array): { outline: string; parts: Uint8Array[] } | null {
  const parts: Uint8Array[] = [];
  let outline = "";
  let [from, depth, quoted] = [0, 0, false];
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) quoted = !quoted;
    else if (quoted) at += byte === BACKSLASH ? 1 : 0;
    else if ((byte === OPEN_OBJECT || byte === OPEN_LIST) && depth++ === ENTRY_DEPTH) {
      outline += `${utf8.decode(bytes.subarray(from, at))}[${parts.length}]`;
      from = at;
    } else if ((byte === CLOSE_OBJECT || byte === CLOSE_LIST) && --depth === ENTRY_DEPTH) {
      parts.push(bytes.subarray(from, at + 1));
      from = at + 1;
    }
  }
  return depth > 0 ? null : { outline: outline + utf8.decode(bytes.subarray(from)), parts };
}

function parse(json: string): object | undefined {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}
