import { describe, expect, test } from "vitest";
import { EDITION } from "../../core/table/editions.ts";
import { openTable, replyOf, upTo, verdict } from "./support/client.ts";
import { evict, inside, rollUntil } from "./support/platform.ts";
import { connect, greet, upgrade } from "./support/socket.ts";

const craps = (players = 1) => openTable({ game: "craps" }, players);

describe("a socket", () => {
  test("is sent every entry after the one that it names, then each new one", async () => {
    const table = await craps(2);
    const listener = await connect(table, 1);
    await table.seats[0].roll();
    await listener.reaches(4);
    expect(listener.entries).toEqual((await table.entries()).slice(1));
  });

  test("that connects amid a run of throws misses none and hears none twice", async () => {
    const table = await craps();
    const listeners = await Promise.all(upTo(20).map(() => table.seats[0].roll().then(() => connect(table))));
    for (const listener of listeners) {
      await listener.reaches(22);
      expect(listener.entries.map(({ seq }) => seq)).toEqual(upTo(22));
    }
  });

  test("hears nothing of a refusal, or of an action that changed nothing", async () => {
    const table = await openTable({ game: "casino-craps" }, 2);
    const listener = await connect(table, 3);
    await table.seats[1].roll();
    await table.seats[1].bet({ pass: 0 });
    await listener.hello();
    expect(listener.entries).toEqual([]);
  });

  test("gets a backlog of 1,000 entries, and the table in place of a longer one", async () => {
    const table = await craps();
    await rollUntil(table, table.seats[0], 1001);
    const then = await table.read();
    const [near, far] = [await connect(table, 1), await connect(table, 0)];
    const { entry } = await table.seats[0].roll();
    await Promise.all([near.reaches(1002), far.reaches(1002)]);
    expect(near.messages.map((message) => message.entry.seq)).toEqual(upTo(1001, 2));
    expect(far.messages).toEqual([
      { type: "table", table: then, protocol: EDITION },
      { type: "entry", entry, protocol: EDITION },
    ]);
  });

  test("that claims to be ahead is set right with the table", async () => {
    const table = await craps();
    const listener = await connect(table, 3);
    await listener.hello();
    expect(listener.messages[0]).toMatchObject({ type: "table", table: { seq: 2 } });
  });

  test("outlives its table's hibernation, and has its heartbeat answered meanwhile", async () => {
    const table = await craps();
    const listener = await greet(table);
    await evict(table);
    await listener.ping();
    const { entry } = await table.seats[0].roll();
    await listener.reaches(3);
    expect(listener.entries.at(-1)).toEqual(entry);
  });

  test("that a restart cut off catches up from where it was", async () => {
    const table = await craps();
    const first = await greet(table);
    await evict(table, { webSockets: "close" });
    await first.closed;
    await table.seats[0].roll();
    const second = await connect(table, first.entries.at(-1).seq);
    await second.reaches(3);
    expect([...first.entries, ...second.entries]).toEqual(await table.entries());
  });

  test("finds the protocol's version on every message, so that an old page can tell", async () => {
    const table = await craps();
    const listener = await greet(table, table.seats[0]);
    listener.send({ type: "react", emoji: "🔥" });
    await listener.hello();
    const kinds = new Set(listener.messages.map(({ type, protocol }) => `${type} ${protocol}`));
    expect([...kinds]).toEqual(["entry", "presence", "reaction"].map((type) => `${type} ${EDITION}`));
    expect((await table.read()).protocol).toBe(EDITION);
  });
});

describe("limits", () => {
  test("a request that is no upgrade is invalid", async () => {
    expect(verdict(await (await craps()).get("/live"))).toBe("400 invalid");
  });

  test("a table has 500 sockets, and makes room by dropping the oldest with no seat", async () => {
    const table = await craps();
    const [player, watcher] = [await greet(table, table.seats[0]), await greet(table)];
    const silent = [];
    while (silent.length < 498) silent.push(await connect(table, 2));
    await evict(table);
    const late = [await connect(table, 2), await connect(table, 2)];
    expect([await watcher.closed, await silent.shift().closed]).toEqual([1013, 1013]);
    const { entry } = await table.seats[0].roll();
    const listeners = [player, ...silent, ...late];
    await Promise.all(listeners.map((listener) => listener.reaches(3)));
    expect(listeners.map(({ entries }) => entries.at(-1))).toEqual(Array(500).fill(entry));

    await Promise.all(listeners.map((listener) => listener.hello(table.seats[0])));
    const refused = await replyOf(await upgrade(table));
    expect([verdict(refused), refused.headers.get("retry-after")]).toEqual(["429 too-fast", "30"]);
    await listeners.pop().close();
    await connect(table, 2);
  });

  test("backlogs are capped by size, for one socket and for all together", async () => {
    const table = await openTable({ game: "casino-craps", dice: "entered", chips: 1_000_000 }, 8);
    const bets = Object.fromEntries(
      ["field", "any-craps", "any-seven", "horn", "world", "hard-4"].map((bet) => [bet, 20]),
    );
    await inside(table, (_, instance) => {
      for (const _ of upTo(70)) {
        for (const { token } of table.seats) instance.move(token, { type: "bet", bets });
        instance.move(table.seats[0].token, { type: "roll", dice: [3, 4] });
      }
    });
    const { seq } = await table.read();
    const firstFor = async (after) => {
      const listener = await connect(table, after);
      await listener.until(() => listener.messages.length > 0);
      return listener.messages[0].type;
    };
    expect([seq, await firstFor(0)]).toEqual([639, "table"]);
    const kinds = [];
    for (const _ of upTo(24)) kinds.push(await firstFor(250));
    expect([kinds[0], kinds.at(-1), await firstFor(seq - 9)]).toEqual(["entry", "table", "entry"]);
  });

  test.for([
    ["of 2,049 characters", " ".repeat(2049), 1009],
    ["in binary", new Uint8Array(4), 1003],
  ])("a message %s closes its socket, and no other", async ([, frame, code]) => {
    const table = await craps();
    const [rude, polite] = [await greet(table), await greet(table)];
    rude.socket.send(frame);
    expect(await rude.closed).toBe(code);
    await table.seats[0].roll();
    await polite.reaches(3);
  });

  test("a message that the server does not know is passed over", async () => {
    const table = await craps();
    const listener = await connect(table, 2);
    for (const frame of [" ".repeat(2048), "{", "null", '{"type":"wave"}']) listener.socket.send(frame);
    await listener.hello();
    expect(listener.messages).toMatchObject([{ type: "presence" }]);
  });
});
