import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { checkRecord, type RecordFault, readRecord, type TableRecord, type Unreadable } from "../core/fair/record.ts";
import { type Entry, eventsOf } from "../core/table/log.ts";
import type { Table } from "../core/table/table.ts";
import { en as words } from "../core/words/en/index.ts";
import { count } from "../core/words/numbers.ts";
import { causeOf, Failure, WrongCall } from "./failure.ts";
import { apiOf, readLink } from "./link.ts";
import { printable } from "./printable.ts";
import { accepted, download } from "./request.ts";
import { standingLines } from "./standings.ts";

const UNREADABLE: Readonly<Record<Unreadable, string>> = {
  "cut-short": "is cut short: it ends before the record does. Download the record again.",
  "not-json": "is damaged: it is not valid JSON. Download the record again.",
  "no-record": "is not a Dicehall record, which is JSON with a format, an id and entries.",
  "other-format": "is a record in a format that this version cannot read. Update dicehall.",
};

const FAULTS: Readonly<Record<RecordFault, string>> = {
  ...words.faults,
  json: "it is damaged, and is not a JSON object",
  settings: "it does not open a table with settings that the rules allow",
};

export async function verify(source: string, expected: readonly string[]): Promise<void> {
  const hashes = expected.map(readHash);
  const found = new Map<string, string>();
  let table: Table | undefined;
  let throws = 0;
  for (const finding of checkRecord(await load(source))) {
    if ("fault" in finding) throw new Failure(`Check failed at entry ${finding.seq}: ${FAULTS[finding.fault]}.`);
    table = finding.table;
    throws += eventsOf(finding.entry.events, "throw").length;
    for (const [hash, place] of hashesIn(finding.entry)) if (hashes.includes(hash)) found.set(hash, place);
  }
  const missing = hashes.find((hash) => !found.has(hash));
  if (missing) throw new Failure(`Check failed: the record is consistent, but has no commitment or link ${missing}.`);
  const places = [...found].map(([hash, place]) => `${hash} is ${place}.`);
  for (const line of [...(table ? summary(table, throws) : []), ...places]) console.log(printable(line));
}

function readHash(pasted: string): string {
  const hash = pasted
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s"'.,]/g, "");
  if (/^[\da-f]{64}$/.test(hash)) return hash;
  throw new WrongCall(`--expect takes a commitment or a link, of 64 hexadecimal digits, not "${pasted}".`);
}

async function load(source: string): Promise<TableRecord> {
  const link = existsSync(source) ? null : readLink(source);
  if (!link && /^https?:/i.test(source)) throw new WrongCall(`${source} is not a table's link, which ends in /t/ID.`);
  const bytes = link
    ? accepted(await download(`${apiOf(link)}/record`))
    : await readFile(source).catch((error) => Promise.reject(new Failure(`Cannot read ${source}: ${causeOf(error)}.`)));
  const record = readRecord(bytes);
  if (typeof record === "string") throw new Failure(`${source} ${UNREADABLE[record]}`);
  if (link && link.id !== record.id) throw new Failure(`The server sent the record of table ${record.id} instead.`);
  return record;
}

function* hashesIn({ seq, events }: Entry): Generator<[hash: string, place: string]> {
  for (const event of events) {
    if (event.type === "sealed") yield [event.commitment, `a commitment sealed in entry ${seq}`];
    if (event.type === "draw") yield [event.link, `the link revealed in entry ${seq}`];
  }
}

function summary(table: Table, throws: number): string[] {
  const counted = (many: number, one: string, more: string): string => `${count(many)} ${many === 1 ? one : more}`;
  const size = `${counted(table.seq, "entry", "entries")}, ${counted(throws, "throw", "throws")}`;
  return [
    `The record of table ${table.id} is consistent: ${words.games[table.game].name}, ${size}.`,
    table.fair
      ? "Checked: the chain, every face, the order of turns and every payout."
      : "Checked: the order of turns and every payout. The dice were entered by hand, so their faces have no proof.",
    ...standingLines(table),
  ];
}
