import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { facesOf } from "../../../core/table/chains.ts";
import { eventsOf } from "../../../core/table/log.ts";
import { bowl, craps, ID } from "../../support/harness.ts";
import { pageOf, rowsOf } from "../../support/manual.ts";
import { bytesOf, chainsFrom, firstFaces, sha256 } from "../../support/reference-dice.ts";

const facesIn = (entry) => eventsOf(entry.events, "throw").flatMap(({ dice }) => dice);

/** Checks a log as a stranger would, from the public events alone. Returns the draws that sealed a chain. */
function checkAsStranger([opening, ...entries]) {
  const sealedIn = ({ events }) => eventsOf(events, "sealed").map(({ commitment }) => commitment);
  const commitments = sealedIn(opening);
  expect(commitments).toHaveLength(2);
  const sealing = [];
  let [pool, previous] = [sha256(ID), null];
  for (const [number, entry] of entries.filter((each) => facesIn(each).length > 0).entries()) {
    const [draw, ...rest] = entry.events.filter(({ type }) => type === "draw" || type === "throw");
    expect([draw.type, eventsOf(rest, "draw")]).toEqual(["draw", []]);
    const hashed = sha256(Buffer.from(draw.link, "hex")).toString("hex");
    expect(hashed).toBe(number % 256 === 0 ? commitments[number / 256] : previous);
    previous = draw.link;
    if (draw.entropy !== null) pool = sha256(pool, draw.entropy);
    expect(facesIn(entry)).toEqual(firstFaces(draw.link, pool, facesIn(entry).length));
    if (sealedIn(entry).length > 0) sealing.push(number);
    commitments.push(...sealedIn(entry));
  }
  return sealing;
}

test.each([
  ["craps", craps],
  ["chinchirorin", bowl],
])("every throw of %s follows from its link and the pool, across three chains", (game, open) => {
  const t = open({ dice: "fair" });
  for (let draw = 0; draw < 520; draw++) {
    if (game === "chinchirorin" && t.turn.stage === "betting") t.stake("p1", 1);
    const entropy = draw % 3 === 0 ? null : `~ draw ${draw}`;
    const { events } = t.act({ type: draw % 5 === 0 ? "roll" : "turn", by: "p1" }, entropy);
    expect(eventsOf(events, "draw")).toMatchObject([{ entropy }]);
  }
  expect(checkAsStranger(t.entries)).toEqual([256, 512]);
});

test("a long draw runs on through further blocks, and skips the bytes that would favour low faces", () => {
  const [link, pool] = [sha256("link").toString("hex"), sha256("pool")];
  const bytes = Array.from({ length: 300 }, (_, block) => [...bytesOf(link, pool, block)]).flat();
  expect(bytes).toEqual(expect.arrayContaining([251, 252, 255]));
  expect([...facesOf(link, pool.toString("hex")).take(9000)]).toEqual(firstFaces(link, pool, 9000));
});

test("neither the table nor its log holds a link before its draw", () => {
  const t = craps({ dice: "fair" });
  t.move("p1", "turn");
  const shown = JSON.stringify([t.table, t.entries]);
  const { link } = chainsFrom("example");
  expect(Array.from({ length: 512 }, (_, draw) => draw).filter((draw) => shown.includes(link(draw)))).toEqual([0]);
});

test("entered dice have no seals and no draws", () => {
  const t = craps();
  t.rolls("34");
  expect(JSON.stringify(t.entries)).not.toMatch(/sealed|draw/);
});

test("the manual's example is what the rules throw", () => {
  const example = Object.fromEntries(rowsOf("reference/fair-dice.md", "A worked example"));
  const t = bowl({ dice: "fair" });
  t.stake("p1", 10);
  const entry = t.act({ type: "roll", by: "p1" }, example.Entropy);
  const [{ link }] = eventsOf(entry.events, "draw");
  const pool = sha256(sha256(ID), example.Entropy);
  expect(example).toEqual({
    "Table id": ID,
    Commitment: eventsOf(t.entries[0].events, "sealed")[0].commitment,
    Link: link,
    Entropy: example.Entropy,
    "Pool before": sha256(ID).toString("hex"),
    "Pool after": t.table.fair.pool,
    "Block 0": bytesOf(link, pool, 0).toString("hex"),
    "First bytes": bytesOf(link, pool, 0).subarray(0, 4).join(", "),
    Faces: facesIn(entry).join(", "),
  });

  const [, input] = pageOf("reference/fair-dice.md").match(/```js\n(.*?)```/s);
  const printed = execFileSync(process.execPath, { input, encoding: "utf8" });
  expect(printed).toBe(`${example.Commitment}\n${example["Block 0"]}\n`);
});
