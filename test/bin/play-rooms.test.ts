import { describe, expect, test } from "vitest";
import { dicehall } from "./support/command.ts";
import { sitAt, throwsUntilOver } from "./support/player.ts";
import { meddledLink } from "./support/proxy.ts";
import { sharedServer } from "./support/table.ts";

const open = sharedServer();

const seatsAt = async (table) => (await table.read()).players.map(({ name, status }) => `${name} ${status}`);

/** Aki opens a rematch while the terminal's player waits for them. */
async function rematched(settings, change = {}) {
  const table = await open({ game: "craps", ...settings });
  const aki = await table.sit("Aki");
  const jo = await sitAt(settings.room ? table.roomLink : table.link);
  await jo.sees("Waiting for Aki…");
  const next = table.beside((await aki.does("rematch", change)).table.rematch);
  return { table, next, aki, jo };
}

describe("dicehall play, at a rematch,", () => {
  test("plays on after a no, and gives back the seat that the rematch kept", async () => {
    const { next, aki, jo } = await rematched({});
    await jo.sees("Join them? (Y/N)");
    await aki.does("turn");
    await jo.types("n").sees("Press Enter to roll:");
    await jo.types("").sees("Play again?");
    expect(await seatsAt(next)).toEqual(["Aki seated", "Jo left"]);
  });

  test("says goodbye after a no in a room, whose old table is closed", async () => {
    const { next, jo } = await rematched({ room: {} });
    expect(await jo.types("n").exit).toEqual({
      code: 0,
      stdout: expect.stringMatching(/n\nGoodbye, Jo!\n$/),
      stderr: "",
    });
    expect(await seatsAt(next)).toEqual(["Aki seated", "Jo left"]);
  });

  test("follows a room to another game, as does a latecomer with the old link", async () => {
    const { table, next, jo } = await rematched({ room: {} }, { game: "chinchirorin" });
    await jo.sees("A new match of Chinchirorin has opened.");
    await jo.types("y").sees("Your stake");
    await (await sitAt(table.link, "Bo")).sees("Your stake");
    expect(await seatsAt(next)).toEqual(["Aki seated", "Jo seated", "Bo seated"]);
  });

  test("hands its seat to a browser when the next game needs one", async () => {
    const { next, jo } = await rematched({ room: {} }, { game: "casino-craps" });
    const [, link, token] = await jo.sees(/Casino craps cannot be played in a terminal\. Open (\S+)#seat=(\w+) in/);
    expect((await jo.exit).code).toBe(0);
    expect(await seatsAt(next)).toEqual(["Aki seated", "Jo left"]);
    expect([link, (await next.sit("Jo", token)).id]).toEqual([next.link, "p2"]);
  });
});

describe("dicehall play", () => {
  test("ends when the room's owner bans it", async () => {
    const table = await open({ game: "craps", room: {} });
    const aki = await table.sit("Aki");
    const jo = await sitAt(table.roomLink);
    await jo.sees("Waiting for Aki…");
    await aki.removes("p2?ban=true");
    const stderr = "dicehall: The owner has banned you from this room. You can still watch.\n";
    expect(await jo.exit).toMatchObject({ code: 1, stderr });
  });

  test("plays a match of a set length, within the limits, against a computer that banks", async () => {
    const table = await open({ game: "chinchirorin", length: 1, rules: { bank: "rotating", min: 25, max: 50 } });
    const aki = await table.sit("Aki");
    await aki.does("computers", { temper: "steady" });
    await aki.removes(aki.id);
    const jo = await sitAt(table.link);
    await jo.sees("Round 1 of 1. Last round! You share the lead with Kame.\nKame banks this round.");
    await jo.sees("Your stake (Enter for 25, at least 25, at most 50, 0 to sit out):");
    await jo.types("60").sees("The maximum at this table is 50.");
    await throwsUntilOver(jo.types(""));
    expect(jo.stdout).toMatch(/with Kame \(computer\)\..*Kame throws .*The standings:.*\d\. Kame \(computer\): /s);
  });

  test("follows stakes that rise, and announces the last round", async () => {
    const rules = { stakes: "rising", min: 25, max: 100 };
    const jo = await sitAt((await open({ game: "chinchirorin", length: 3, rules })).link);
    await jo.sees(
      "Stakes are 25 to 100, and double after round 1. Your stake (Enter for 25, at least 25, at most 100):",
    );
    await throwsUntilOver(jo.types(""));
    await jo.types("y").sees("The stakes have doubled: 50 to 200! Your stake (Enter for 50,");
    await throwsUntilOver(jo.types(""));
    await jo.types("y").sees(/Round 3 of 3\. Last round!.*Enter for 100,/s);
    await throwsUntilOver(jo.types(""));
    expect(jo.stdout).toContain("The standings:");
  });

  test("calls for stakes when it banks and no clock runs", async () => {
    const table = await open({ game: "chinchirorin", clock: 30, rules: { bank: "rotating" } });
    const jo = await sitAt(table.link);
    await jo.sees("Your stake");
    await throwsUntilOver(jo.types(""));
    await table.sit("Aki");
    await jo.types("y").sees("Press Enter to call for stakes:");
    expect((await table.read()).turn.deadline).toBeNull();
    await jo.types("").sees("You call for stakes, and the clock runs.");
    expect((await table.read()).turn.deadline).toBeGreaterThan(Date.now());
  });

  test("follows the table where no socket can be had", async () => {
    const table = await open({ game: "craps" });
    const aki = await table.sit("Aki");
    const jo = await sitAt(await meddledLink(table, (body, send) => send(body)));
    await jo.sees("Waiting for Aki…");
    await aki.does("turn");
    await jo.sees("Press Enter to roll:");
    expect(jo.stdout).not.toContain("Connection lost");
  });

  test("stops at a throw made with other entropy, though the table hides it by losing the reply", async () => {
    const hiding = async (body, send) => {
      const reply = await send({ ...body, entropy: "the table's own" });
      return reply.error && reply;
    };
    const jo = await sitAt(await meddledLink(await open({ game: "craps" }), hiding));
    expect(await jo.exit).toMatchObject({ code: 1, stderr: expect.stringContaining("did not use the randomness") });
  });

  test("keeps a Hebrew or Arabic name from turning the figures beside it", async () => {
    const table = await open({ game: "chinchirorin" });
    const dana = await table.sit("דנה");
    const player = await sitAt(table.link, "علي");
    await player.types("0").sees("Waiting for");
    await dana.bets({ stake: 90 });
    await dana.does("podium");
    await player.sees("The standings:");
    const said = (await player.finish()).stdout.replace("Your name: علي", "");
    const { stdout: verified } = await dicehall(["verify", table.link]).finish();
    for (const output of [said, verified]) {
      expect(output).toContain("– \u2068דנה\u2069: 0 won");
      expect(output.replace(/\u2068(דנה|علي)\u2069/g, "")).not.toMatch(/דנה|علي|\ufffd/);
    }
  });
});
