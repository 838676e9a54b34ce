import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checkRecord } from "../../../core/fair/record.ts";
import { GAME_IDS } from "../../../core/table/table.ts";
import { evenings, play } from "../../support/evenings.ts";
import { bowl, craps, ID } from "../../support/harness.ts";

/** The table that a file comes to, or why it comes to none. */
async function verdictOn(file) {
  const verdict = await checkRecord(new Blob([Buffer.from(file)]));
  return verdict.table ?? verdict.unreadable ?? `entry ${verdict.seq}: ${verdict.fault}`;
}

const recordOf = ({ entries }) => JSON.parse(JSON.stringify({ format: 4, id: ID, entries }));

/** A round of chinchirorin, by a player whose name is full of JSON's own punctuation. */
function round() {
  const t = bowl({ players: 0, dice: "fair" });
  t.sit('"]}\\ é🎲 [{\\');
  t.stake("p1", 10);
  t.rolls("224 335");
  return t;
}

const ROUND = round();
const TEXT = JSON.stringify(recordOf(ROUND));

function altered(alter, t = ROUND) {
  const record = recordOf(t);
  alter(record);
  return verdictOn(JSON.stringify(record));
}

const sortKeys = (_, value) =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

describe("a record", () => {
  test.for(GAME_IDS)("of any evening of %s comes to the table that was played", (game) => {
    const property = fc.asyncProperty(evenings(game), async (evening) => {
      const t = play(evening);
      expect(await verdictOn(JSON.stringify(recordOf(t)))).toEqual(t.table);
    });
    return fc.assert(property, { seed: 7, numRuns: 15 });
  });

  test.for(
    Object.entries({
      "a byte-order mark": (text) => `\ufeff${text}`,
      "tabs and CRLF": (text) => `\r\n${JSON.stringify(JSON.parse(text), null, "\t").replaceAll("\n", "\r\n")}\r\n`,
      "sorted keys": (text) => JSON.stringify(JSON.parse(text), sortKeys, 4),
      "escaped letters": (text) =>
        text.replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`),
      "numbers as decimals": (text) => text.replace(/:(\d+)([,}])/g, ":$1.0$2"),
      "UTF-16": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
      "big-endian UTF-16": (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
      "a note added": (text) => text.replace("{", '{"note":{"by":["Jo"],"entries":[[0]]},'),
    }),
  )("gets the same verdict when saved with %s", async ([, save]) => {
    expect(await verdictOn(save(TEXT))).toEqual(ROUND.table);
    expect(await verdictOn(save(TEXT.replace('"net":10', '"net":11')))).toBe("entry 5: payout");
  });

  test("is cut short wherever it is cut", async () => {
    const bytes = Buffer.from(TEXT);
    const verdicts = Array.from({ length: bytes.length - 1 }, (_, end) => verdictOn(bytes.subarray(0, end + 1)));
    expect(new Set(await Promise.all(verdicts))).toEqual(new Set(["cut-short"]));
  });

  test.for([
    ["", "no-record"],
    ["<!doctype html>", "no-record"],
    ["[]", "no-record"],
    ['{"name":"dicehall"}', "no-record"],
    ['{"format":1,"id":"../x","entries":[{}]}', "no-record"],
    [`{"format":1,"id":"${ID}","entries":[]}`, "cut-short"],
    [`{"format":5,"id":"${ID}","entries":[{}]}`, "other-format"],
    [`{"format":1,"id":"${ID}",,"entries":[{}]}`, "not-json"],
    [`{"format":1,"id":"${ID}","entries":{"0":{}}}`, "no-record"],
    [`{"entries":[{}],"format":5}`, "other-format"],
    [`{"format":1,"id":"${ID}","entries":[null]}`, "entry 1: json"],
    [`{"format":1,"id":"${ID}","entries":[{}]}`, "entry 1: settings"],
  ])("is not found in %j, which is %s", async ([text, verdict]) => expect(await verdictOn(text)).toBe(verdict));

  test("names the entry whose JSON is damaged", async () => {
    expect(await verdictOn(TEXT.replace('"seq":3,', '"seq":3,,'))).toBe("entry 3: json");
  });

  test.for([
    ["a comma after the last entry", TEXT.replace(/]}$/, ",]}"), "entry 6: json"],
    ["more after its end", `${TEXT} {}`, "not-json"],
    ["a second id", TEXT.replace(/}$/, ',"id":"000000000000"}'), "not-json"],
    ["a second list of entries", TEXT.replace(/}$/, ',"entries":[]}'), "not-json"],
  ])("is damaged by %s", async ([, text, verdict]) => expect(await verdictOn(text)).toBe(verdict));

  test.for([{ toString: 1 }, null, 5, ["Jo"]])("cannot seat a player named %j", async (name) => {
    const renamed = ({ entries: [, { action, events }] }) => {
      for (const holder of [action, events[0]]) holder.name = name;
    };
    expect(await altered(renamed)).toBe("entry 2: shape");
  });

  test.for([{ type: "bat" }, { type: "constructor" }, { type: null }, { by: 1 }, { bets: { stake: "10" } }])(
    "is damaged, and nobody out of turn, when an action has %j",
    async (change) => {
      expect(await altered(({ entries }) => Object.assign(entries[2].action, change))).toBe("entry 3: shape");
    },
  );

  test.for([
    ["empty entries", '"entries":[', "{},", "entry 1: settings"],
    ["one entry of empty objects", '"entries":[[', "{},", "entry 1: json"],
    ["one string", '"entries":[{"seq":1,"name":"', "xxx", "entry 1: json"],
    ["opening brackets", '"note":', "[[[", "not-json"],
  ])("is given up, unread, when it goes on with %s for a gigabyte", async ([, start, filling, why]) => {
    const chunk = Buffer.from(filling.repeat(20_000));
    let read = 0;
    const stream = new ReadableStream({
      start: (controller) => controller.enqueue(Buffer.from(`{"format":4,"id":"${ID}",${start}`)),
      pull(controller) {
        read += chunk.length;
        return read < 1e9 ? controller.enqueue(chunk) : controller.close();
      },
    });
    const verdict = await checkRecord({ stream: () => stream });
    expect(verdict.unreadable ?? `entry ${verdict.seq}: ${verdict.fault}`).toBe(why);
    expect(read).toBeLessThan(20e6);
  });

  test("names an entry that is missing by its place", async () => {
    expect(await altered(({ entries }) => entries.splice(2, 1))).toBe("entry 3: order");
  });

  test("cannot be passed off as another table's", async () => {
    expect(await altered((record) => Object.assign(record, { id: "000000000000" }))).toBe("entry 2: events");
  });

  test.for([
    { game: "poker" },
    { game: "constructor" },
    { dice: "loaded" },
    { dice: "entered" },
    { chips: 1_000_001 },
    { chips: 1000.5 },
    { chips: "1000" },
    { clock: 4 },
    { clock: 601 },
    { rules: null },
    { rules: {} },
    { rules: { set: "mine", bank: "house", ante: 10 } },
    { rules: { set: "cee-lo", bank: "house", ante: 1001 } },
    { rounds: 5 },
    { edition: 1 },
    { edition: "2" },
    { length: 0 },
  ])("cannot open with %j", async (change) => {
    expect(await altered(({ entries }) => Object.assign(entries[0].events[0].settings, change))).toBe(
      "entry 1: settings",
    );
  });

  test("of a later edition calls for an update, and is not accused", async () => {
    const later = { edition: 5, game: "poker" };
    expect(await altered(({ entries }) => Object.assign(entries[0].events[0].settings, later))).toBe("other-format");
  });

  test("may hold 100,000 entries, and no more", async () => {
    const t = craps();
    while (t.table.seq < 100_000) t.roll([3, 4], "p1");
    const beyond = await altered(({ entries }) => entries.push({ ...entries.at(-1), seq: 100_001 }), t);
    expect(beyond).toMatch(/^entry 100001: /);
  });
});

describe("the reader, fuzzed,", () => {
  const VERDICT = /^(cut-short|not-json|no-record|other-format|entry \d+: \w+)$/;

  function* placesIn(value, path = []) {
    if (path.length > 0) yield path;
    if (typeof value !== "object" || value === null) return;
    for (const key of Object.keys(value)) yield* placesIn(value[key], [...path, key]);
  }

  test("agrees with JSON.parse on damaged bytes, and never throws", async () => {
    const byte = fc.oneof(fc.constantFrom(...Buffer.from('"\\[]{},:0 ')), fc.nat(255));
    const edit = fc.tuple(fc.noBias(fc.nat(TEXT.length)), fc.nat(3), fc.array(byte, { maxLength: 2 }));
    const property = fc.asyncProperty(fc.array(edit, { minLength: 1, maxLength: 3 }), async (edits) => {
      const bytes = [...Buffer.from(TEXT)];
      for (const [at, dropped, added] of edits) bytes.splice(at, dropped, ...added);
      const verdict = await verdictOn(bytes);
      let tidied = "";
      try {
        tidied = JSON.stringify(JSON.parse(new TextDecoder().decode(Buffer.from(bytes))));
      } catch {
        return void expect(verdict).toMatch(VERDICT);
      }
      expect(verdict).toEqual(await verdictOn(tidied));
    });
    return fc.assert(property, { seed: 7, numRuns: 3000 });
  });

  test("gives a verdict on any value in any place, and passes no change to a throw or a result", async () => {
    const places = fc.noBias(fc.constantFrom(...placesIn(recordOf(ROUND))));
    const values = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.integer({ min: -1, max: 7 }), fc.constant(undefined));
    const dealt = ({ entries }) =>
      entries.flatMap(({ events }) => events).filter(({ type }) => ["draw", "throw", "result"].includes(type));
    const property = fc.asyncProperty(places, values, async (path, value) => {
      const record = recordOf(ROUND);
      path.slice(0, -1).reduce((part, key) => part[key], record)[path.at(-1)] = value;
      const text = JSON.stringify(record);
      const verdict = await verdictOn(text);
      if (typeof verdict === "string") expect(verdict).toMatch(VERDICT);
      else expect(dealt(JSON.parse(text))).toEqual(dealt(recordOf(ROUND)));
    });
    return fc.assert(property, { seed: 7, numRuns: 3000 });
  });
});
