import { describe, expect, test } from "vitest";
import { dicehall, serve } from "./support/command.ts";
import { sitAt, throwsUntilOver } from "./support/player.ts";
import { listen, meddledLink } from "./support/proxy.ts";
import { openTable, sharedServer } from "./support/table.ts";

const open = sharedServer();

const eventsIn = (entries, type) => entries.flatMap(({ events }) => events).filter((event) => event.type === type);

/** A friend holds the dice, and the terminal's player waits for them. */
async function behindAki(table) {
  const aki = await table.sit("Aki");
  const jo = await sitAt(table.link);
  await jo.sees("Waiting for Aki…");
  return { aki, jo };
}

async function seesThrows(player, name, { entry }) {
  for (const { dice } of eventsIn([entry], "throw")) await player.sees(`${name} rolled ${dice.join(" + ")}`);
}

describe("dicehall play, at a friend's table", () => {
  test("follows their throws live, throws with fresh entropy and the count, and frees its seat", async () => {
    const table = await open({ game: "craps" });
    const { aki, jo } = await behindAki(table);
    for (const answer of ["y", "n"]) {
      await seesThrows(jo, "Aki", await aki.does("turn"));
      await jo.sees("Your turn.\nPress Enter to roll:");
      await jo.types("").sees("Play again?");
      jo.types(answer);
    }
    expect(await jo.exit).toMatchObject({ code: 0, stderr: "" });

    const entries = await table.entries();
    const mine = entries.filter(({ action }) => action.type === "turn" && action.by === "p2");
    const thrownBefore = ({ seq }) => eventsIn(entries.slice(0, seq - 1), "throw").length;
    expect(mine.map(({ action }) => action.throws)).toEqual(mine.map(thrownBefore));
    const entropy = eventsIn(mine, "draw").map((draw) => draw.entropy);
    expect(new Set(entropy.filter((text) => text.length >= 32)).size).toBe(2);
    expect((await table.read()).players[1]).toMatchObject({ name: "Jo", status: "left" });
  });

  test.for([
    ["Ctrl-C", (jo) => jo.child.kill("SIGINT")],
    ["quit", (jo) => jo.types("quit")],
    ["the end of input", (jo) => jo.finish()],
  ])("frees its seat on %s while it waits", async ([, leave]) => {
    const table = await open({ game: "craps" });
    const { jo } = await behindAki(table);
    leave(jo);
    expect(await jo.exit).toEqual({ code: 0, stdout: expect.stringMatching(/Goodbye, Jo!\n$/), stderr: "" });
    expect((await table.read()).players[1].status).toBe("left");
  });

  test("asks for another name when the first is taken", async () => {
    const table = await open({ game: "craps" });
    await table.sit("Jo");
    const player = await sitAt(table.link, "JO");
    await player.sees("Someone here is already called Jo.");
    await player.types("Bo").sees("Waiting for Jo…");
    expect((await player.finish()).stdout).toContain("Goodbye, Bo!");
  });

  test("watches at a full table, sits when a seat is free, and is told when it is removed", async () => {
    const table = await open({ game: "craps" });
    const host = await table.sit("Aki");
    for (let seat = 2; seat <= 8; seat++) await table.sit(`Guest ${seat}`);
    const jo = await sitAt(table.link);
    await jo.sees("All 8 seats are taken.");
    await seesThrows(jo, "Aki", await host.does("turn"));
    await host.removes("p8");
    await jo.sees("Guest 8 leaves the table.");
    await jo.types("").sees("Waiting for Guest 2…");
    await host.removes("p9");
    await jo.sees(/You no longer have a seat.*Press Enter to sit down:/s);
    expect((await jo.finish()).code).toBe(0);
  });

  test("comes back after the clock has run out on it", async () => {
    const table = await open({ game: "craps", clock: 5 });
    const jo = await sitAt(table.link);
    await jo.sees("Play again?");
    await table.sit("Aki");
    await jo.sees(/The clock ran out.*Press Enter to come back:/s);
    await jo.types("").sees("Waiting for Aki…");
    expect(eventsIn(await table.entries(), "back")).toEqual([{ type: "back", player: "p1" }]);
  });

  test("banks when its turn comes, and stakes against the next banker", async () => {
    const table = await open({ game: "chinchirorin", rules: { set: "kaiji", bank: "rotating" } });
    const jo = await sitAt(table.link);
    await jo.sees("Your stake");
    const aki = await table.sit("Aki");
    await jo.sees("You bank this round.");
    await aki.bets({ stake: 20 });
    await jo.sees(/Aki stakes 20\..*Press Enter to throw:/s);
    await jo.types("").sees("Waiting for Aki…");
    await aki.does("turn");
    await jo.sees("Play again?");
    const { chips } = (await table.read()).players[0];
    await jo.types("y").sees(`Aki banks this round.\nYou have ${chips.toLocaleString("en")} chips.`);
    await jo.types("30").sees("Waiting for Aki…");
    await aki.does("turn");
    await throwsUntilOver(jo);
    expect(jo.stdout).toContain("The standings:");
  });

  test("sits out, and puts in the ante of a street game", async () => {
    const table = await open({ game: "chinchirorin", rules: { set: "street", ante: 40 } });
    await table.sit("Aki");
    const jo = await sitAt(table.link);
    await jo.types("n").sees(/Put in the ante of 40\? \(Y\/N\) n\nWaiting for Aki…/);
    expect((await table.read()).players[1]).toMatchObject({ ready: true, bets: {} });
    const bo = await sitAt(table.link, "Bo");
    await bo.types("y").sees("Waiting for Aki…");
    await jo.sees("Bo stakes 40.");
  });

  test("offers fresh chips to a player who has lost them all", async () => {
    const table = await open({ game: "chinchirorin", chips: 1 });
    const jo = await sitAt(table.link);
    // Staking everything loses about every other round.
    for (let round = 0; round < 28; round++) {
      const [, rack] = await jo.sees(/You have ([\d,]+) chips?\./);
      if (rack === "0") break;
      await throwsUntilOver(jo.types(rack));
      jo.types("y");
    }
    await jo.sees("Take fresh chips? (Y/N)");
    await jo.types("y").sees("You have 1 chip.");
  });

  test("follows the others to a rematch", async () => {
    const table = await open({ game: "craps" });
    const { aki, jo } = await behindAki(table);
    const { rematch } = (await aki.does("rematch")).table;
    await jo.sees("Join them? (Y/N)");
    await jo.types("y").sees("Waiting for Aki…");
    await jo.finish();
    const { table: next } = await (await fetch(table.api.replace(table.id, rematch))).json();
    expect(next.players.map(({ name, status }) => `${name} ${status}`)).toEqual(["Aki seated", "Jo left"]);
  });
});

describe("dicehall play, when something is amiss", () => {
  async function expectTurnedAway(link, why) {
    const { code, stdout, stderr } = await dicehall(["play", link]).finish();
    expect({ code, stdout }).toEqual({ code: 1, stdout: "" });
    expect(stderr.split("\n")).toEqual([expect.stringContaining(why), ""]);
  }

  test.for([
    [{ game: "casino-craps" }, "Casino craps"],
    [{ game: "craps", dice: "entered" }, "A table with real dice"],
  ])("sends a player at %j to a browser", async ([settings, what]) => {
    const { link } = await open(settings);
    await expectTurnedAway(link, `${what} cannot be played in a terminal. Open ${link} in a browser.`);
  });

  test("tells a missing table from another kind of site, and from no server", async () => {
    const { id, link } = await open({ game: "craps" });
    await expectTurnedAway(link.replace(id, "000000000000"), "This table has been deleted");
    const { server, origin } = await listen((_, response) => response.end("<h1>Hello</h1>"));
    await expectTurnedAway(`${origin}/t/${id}`, "does not answer like a Dicehall server");
    server.close();
    await expectTurnedAway(`${origin}/t/${id}`, `Cannot reach ${origin}: nothing is listening there.`);
  });

  test("reconnects after the server restarts, and misses no throw", async () => {
    const server = await serve();
    const { aki, jo } = await behindAki(await openTable(server.origin, { game: "craps" }));
    await server.running.kill();
    await jo.sees("Connection lost.");
    await serve(server);
    await seesThrows(jo, "Aki", await aki.does("turn"));
    await jo.types("").sees("Play again?");
  });

  test("throws once when the reply is lost", async () => {
    const table = await open({ game: "craps" });
    const sent = [];
    const link = await meddledLink(table, async (body, send) => {
      const reply = await send(body);
      return sent.push(body) > 1 && reply;
    });
    const jo = await sitAt(link);
    await jo.sees("Play again?");
    expect(sent).toEqual([sent[0], sent[0]]);
    expect(eventsIn(await table.entries(), "result")).toHaveLength(1);
  });

  const altering = (type, alter) => async (body, send) => {
    const reply = await send(body);
    alter(eventsIn([reply.entry], type)[0]);
    return reply;
  };

  test.for([
    ["the dice are not", altering("throw", ({ dice }) => dice.splice(0, 1, (dice[0] % 6) + 1))],
    ["a payout is not", altering("result", (result) => Object.assign(result, { net: 5 }))],
    ["the throw did not use the randomness", (body, send) => send({ ...body, entropy: "the table's own" })],
  ])("stops before showing a throw, saying that %s…", async ([fault, meddle]) => {
    const jo = await sitAt(await meddledLink(await open({ game: "craps" }), meddle));
    const { code, stdout, stderr } = await jo.exit;
    expect(code).toBe(1);
    expect(stderr).toContain(`Check failed at entry 3: ${fault}`);
    expect(stdout).not.toContain("You rolled");
  });
});
