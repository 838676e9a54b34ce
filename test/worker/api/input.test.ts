import { expect, test } from "vitest";
import { call, ok, openTable, verdict } from "../support/client.ts";

const CRAPS = '{"game":"craps"}';
const open = (raw, headers) => call("POST", "/tables", { raw, headers });

/** A body of unknown length, in two chunks. */
const chunked = (text) => ReadableStream.from([text.slice(0, 9), text.slice(9)].map((part) => Buffer.from(part)));

test.for(["application/json", "application/x-www-form-urlencoded", "text/plain"])(
  "JSON is read when it is sent as %s",
  async (type) => expect(verdict(await open(CRAPS, { "content-type": type }))).toBe("201"),
);

test("a byte-order mark and line ends do no harm", async () => {
  expect(verdict(await open(`\ufeff${CRAPS}\r\n`))).toBe("201");
});

test.for([undefined, "", " \n", "{}"])("an action may have the body %j", async (raw) => {
  const { path, seats } = await openTable({ game: "craps" }, 1);
  expect(ok(await call("POST", `${path}/roll`, { raw, token: seats[0].token })).table.throws).toBe(1);
});

test.for([
  ["{", "JSON"],
  ["game=craps", "JSON"],
  ["null", "The body must be a JSON object."],
  ["[]", "The body must be a JSON object."],
  ["{}", "game must be one of "],
  ['{"game":"craps","colour":1}', "The body has no field called colour."],
  ['{"game":"craps","clock":1.5}', "clock must be a whole number."],
  ['{"game":"craps","room":{"name":5}}', "room.name must be text."],
  ['{"game":"craps","__proto__":{}}', "__proto__"],
  ['{"game":"craps","rules":{"__proto__":1}}', "__proto__"],
  ['{"game":"craps","chips":1e999}', "chips"],
])("the body %s is invalid, in words that mention %s", async ([raw, words]) => {
  const reply = await open(raw);
  expect(verdict(reply)).toBe("400 invalid");
  expect(reply.error.message).toContain(words);
});

test("a name in Latin-1 is refused, and not kept with its letters lost", async () => {
  const { path } = await openTable({ game: "craps" });
  const reply = await call("POST", `${path}/players`, { raw: Buffer.from('{"name":"Zoë"}', "latin1") });
  expect(reply.error).toMatchObject({ code: "invalid", message: expect.stringContaining("UTF-8") });
});

test.for([
  ["of known length", (text) => text],
  ["in chunks", chunked],
])("a body %s holds 16,384 bytes and no more", async ([, send]) => {
  expect(verdict(await open(send(CRAPS.padEnd(16_384))))).toBe("201");
  const reply = await open(send(CRAPS.padEnd(16_385)));
  expect(verdict(reply)).toBe("413 too-large");
  expect(reply.error.message).toContain("16384");
});

test("the limit on a body counts bytes, not characters", async () => {
  expect(verdict(await open(`{"game":"${"丁".repeat(6000)}"}`))).toBe("413 too-large");
});

test("the word Bearer is read in any case, and no other scheme is", async () => {
  const { path, seats } = await openTable({ game: "craps" }, 1);
  const roll = (scheme) => call("POST", `${path}/roll`, { headers: { authorization: scheme + seats[0].token } });
  expect(verdict(await roll("bearer  "))).toBe("200");
  expect(verdict(await roll("Basic "))).toBe("401 unauthorized");
  expect(verdict(await roll(""))).toBe("401 unauthorized");
});

test.for([
  ["GET", ""],
  ["GET", "/tables"],
  ["PUT", "/tables"],
  ["GET", "/tables/000000000000/roll"],
])("%s /api%s is no route, and the refusal says where they are listed", async ([method, path]) => {
  const reply = await call(method, path);
  expect(verdict(reply)).toBe("404 not-found");
  expect(reply.error.message).toContain("/api/openapi.json");
});
