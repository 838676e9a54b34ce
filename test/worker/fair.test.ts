import { createHash, createHmac } from "node:crypto";
import { expect, test } from "vitest";
import { eventsIn, openTable, request } from "./support/client.ts";
import { evict, ringAlarm, rollUntil, stored } from "./support/platform.ts";
import { connect, greet } from "./support/socket.ts";

// This file follows docs/reference/fair-dice.md with the runtime's own hashes, and shares no code with the server.
const sha256 = (...parts) => createHash("sha256").update(Buffer.concat(parts)).digest();
const bytes = (hex) => Buffer.from(hex, "hex");

function facesFrom(link, pool, count) {
  const faces = [];
  for (let block = 0; faces.length < count; block++) {
    const digest = createHmac("sha256", link)
      .update(pool)
      .update(Buffer.of(0, 0, 0, block))
      .digest();
    faces.push(...[...digest].filter((byte) => byte < 252).map((byte) => (byte % 6) + 1));
  }
  return faces.slice(0, count);
}

test("every link and face of three chains checks out by the published steps, across evictions", async () => {
  const table = await openTable({ game: "craps" }, 1);
  const [aki] = table.seats;
  for (const seq of [100, 257, 258, 520]) {
    await rollUntil(table, aki, seq - 1);
    await evict(table);
    await aki.post("/turn", { entropy: `at ${seq}` });
  }

  const entries = await table.entries();
  const sealing = entries.flatMap((entry) => eventsIn([entry], "sealed").map(() => entry.seq));
  // Draw d is in entry d + 3.
  expect(sealing).toEqual([1, 1, 256 + 3, 512 + 3]);
  const tips = eventsIn(entries, "sealed").map(({ commitment }) => commitment);
  let pool = sha256(Buffer.from(table.id));
  for (const [draw, entry] of entries.slice(2).entries()) {
    const [{ type, link, entropy }] = entry.events;
    const chain = Math.floor(draw / 256);
    expect([type, sha256(bytes(link)).toString("hex")]).toEqual(["draw", tips[chain]]);
    tips[chain] = link;
    if (entropy !== null) pool = sha256(pool, Buffer.from(entropy));
    const faces = eventsIn([entry], "throw").flatMap(({ dice }) => dice);
    expect(faces).toEqual(facesFrom(bytes(link), pool, faces.length));
  }
});

test("a table with entered dice seals and draws nothing", async () => {
  const table = await openTable({ game: "craps", dice: "entered" }, 1);
  await table.seats[0].roll([3, 4]);
  expect((await table.get("/record")).text).not.toMatch(/sealed|draw/);
});

test("no frame or reply holds another's token, the table's secret or a link before its draw", async () => {
  const table = await openTable({ game: "craps" }, 3);
  const [aki, bo, cy] = table.seats;
  const listeners = [await greet(table, aki, bo), await greet(table), await connect(table, 99)];
  listeners[0].send({ type: "react", emoji: "👏" });
  const replies = [await aki.post("/turn"), await cy.roll(), await aki.post("/podium"), await aki.post("/rematch")];
  await ringAlarm(table);
  replies.push(await bo.leave(), await table.trySit("Di"));
  for (const route of ["", "?at=last-throw", "?at=999", "/turn", "/log", "/record"]) {
    replies.push(await table.get(route, cy.token));
  }
  const next = replies[3].table.rematch;
  for (const path of [`/t/${table.id}`, `/api/tables/${next}/record`]) {
    replies.push({ text: await (await request(path)).text() });
  }
  for (const listener of listeners) await listener.hello();
  const seen = [...replies.map(({ text }) => text), ...listeners.flatMap(({ frames }) => frames)].join();

  // What was unrevealed then is what the table goes on to draw.
  for (const id of [replies[5].playerId, aki.id]) await aki.remove(id);
  const { seq } = await table.read();
  await rollUntil(table, cy, seq + 520);
  const [revealed, ...hidden] = eventsIn(await table.entries(), "draw").map(({ link }) => link);
  const { meta, seats } = await stored(table);
  const secrets = [...hidden, meta[0].secret, ...seats.map((row) => row.token_hash), aki.token, bo.token, cy.token];
  expect(hidden).toHaveLength(520);
  expect(seen).toContain(revealed);
  expect(secrets.filter((secret) => seen.includes(secret))).toEqual([]);
});

test("a token is stored only as its hash", async () => {
  const table = await openTable({ game: "craps" }, 1);
  const [{ token }] = table.seats;
  const rows = JSON.stringify(await stored(table));
  expect(rows).not.toContain(token);
  expect(rows).toContain(sha256(Buffer.from(token)).toString("hex"));
});
