import { appendFileSync, createReadStream, existsSync, mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";
import { download } from "../core/client/http.ts";
import { readLink, tableOf } from "../core/client/link.ts";
import { checkRecord, type RecordFault, type RecordVerdict, type Unreadable } from "../core/fair/record.ts";
import type { RecordSource } from "../core/fair/record-parts.ts";
import { accepted } from "../core/refusal.ts";
import { type Entry, eventsOf } from "../core/table/log.ts";
import type { Table } from "../core/table/table.ts";
import { counted } from "../core/words/en/grammar.ts";
import { en as words } from "../core/words/en/index.ts";
import { causeOf, Failure, failureOf, WrongCall } from "./failure.ts";
import { printable, standingLines } from "./output.ts";

const UNREADABLE: Readonly<Record<Unreadable, string>> = {
  "cut-short": "is cut short: it ends before the record does. Download the record again.",
  "not-json": "is damaged: it is not valid JSON. Download the record again.",
  "no-record": "is not a Dicehall record, which is JSON with a format, an id and entries.",
  "other-format": "is a record in a format or an edition that this version does not know. Update dicehall.",
};

const FAULTS: Readonly<Record<RecordFault, string>> = {
  ...words.faults,
  turn: "someone acted out of turn, or made a move that the rules refuse",
  json: "it is damaged, and cannot be read as an entry in JSON",
  shape: "it is damaged: its action is of no known type, or a field holds the wrong kind of value",
  settings: "it does not open a table with settings that the rules allow",
};

export async function verify(source: string, expected: readonly string[]): Promise<void> {
  const hashes = expected.map(readHash);
  const found = new Map<string, string>();
  let throws = 0;
  const note = (hash: string, place: string): unknown => hashes.includes(hash) && found.set(hash, place);
  const verdict = await check(source, ({ seq, events }) => {
    throws += eventsOf(events, "throw").length;
    for (const { commitment } of eventsOf(events, "sealed")) note(commitment, `a commitment sealed in entry ${seq}`);
    for (const { link } of eventsOf(events, "draw")) note(link, `the link revealed in entry ${seq}`);
  });
  if ("unreadable" in verdict) throw new Failure(`${source} ${UNREADABLE[verdict.unreadable]}`);
  if (!verdict.ok) throw new Failure(`Check failed at entry ${verdict.seq}: ${FAULTS[verdict.fault]}.`);
  const missing = hashes.find((hash) => !found.has(hash));
  if (missing) throw new Failure(`Check failed: the record is consistent, but has no commitment or link ${missing}.`);
  const places = [...found].map(([hash, place]) => `${hash} is ${place}.`);
  for (const line of [...summary(verdict.table, throws), ...places]) console.log(printable(line));
}

function readHash(pasted: string): string {
  const hash = pasted
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s"'.,]/g, "");
  if (/^[\da-f]{64}$/.test(hash)) return hash;
  throw new WrongCall(`--expect takes a commitment or a link, of 64 hexadecimal digits, not "${pasted}".`);
}

async function check(source: string, onEntry: (entry: Entry) => void): Promise<RecordVerdict> {
  const pasted = existsSync(source) ? null : readLink(source);
  if (!pasted && /^https?:/i.test(source)) throw new WrongCall(`${source} is not a table's link, which ends in /t/ID.`);
  const link = pasted && accepted(await tableOf(pasted));
  try {
    const record = link ? { stream: () => download(link.origin, link.id).then(accepted) } : saved(source);
    return await checkRecord(record, (entry, { id }) => {
      if (link && link.id !== id) throw new Failure(`The server sent the record of table ${id} instead.`);
      onEntry(entry);
    });
  } catch (error) {
    throw failureOf(error) ?? new Failure(`Cannot read ${source}: ${causeOf(error)}.`);
  }
}

const bytesOf = (file: string): ReadableStream<Uint8Array> =>
  Readable.toWeb(createReadStream(file)) as ReadableStream<Uint8Array>;

const saved = (file: string): RecordSource => (statSync(file).isFIFO() ? piped(file) : { stream: () => bytesOf(file) });

/** A pipe cannot be read twice, so what is read from it is copied to disk for a second pass. */
function piped(pipe: string): RecordSource {
  const folder = mkdtempSync(join(tmpdir(), "dicehall-"));
  process.on("exit", () => rmSync(folder, { recursive: true }));
  const copy = join(folder, "record");
  const copying = new TransformStream<Uint8Array, Uint8Array>({
    transform(bytes, next): void {
      appendFileSync(copy, bytes);
      next.enqueue(bytes);
    },
  });
  return { stream: () => (existsSync(copy) ? bytesOf(copy) : bytesOf(pipe).pipeThrough(copying)) };
}

function summary(table: Table, throws: number): string[] {
  const size = `${counted(table.seq, "entry", "entries")}, ${counted(throws, "throw")}`;
  return [
    `The record of table ${table.id} is consistent: ${words.games[table.game].name}, ${size}.`,
    table.fair
      ? "Checked: the chain, every face, the order of turns and every payout."
      : "Checked: the order of turns and every payout. The dice were entered by hand, so their faces have no proof.",
    ...standingLines(table),
  ];
}
