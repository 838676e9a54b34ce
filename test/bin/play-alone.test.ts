import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { dicehall, LAUNCHER, Running, scratch } from "./support/command.ts";
import { throwsUntilOver } from "./support/player.ts";

/** What must be said of each throw, worked out from the rules of craps and the faces alone. */
function crapsCalls(throws) {
  let point = null;
  return throws.map(([a, b]) => {
    const total = a + b;
    const [wins, loses] = point
      ? [[point], [7]]
      : [
          [7, 11],
          [2, 3, 12],
        ];
    const goesOn = point ? `The point is still ${point}.` : `The point is ${total}.`;
    const call = wins.includes(total) ? "You win!" : loses.includes(total) ? "You lose." : goesOn;
    point = call === goesOn ? (point ?? total) : null;
    return `You rolled ${a} + ${b} = ${total}. ${call}`;
  });
}

const times = (text, phrase) => text.split(phrase).length - 1;

describe("dicehall play, with no link", () => {
  test("welcomes, calls every throw of craps, plays again and says goodbye by name", async () => {
    const again = Array.from({ length: 29 }, () => "y");
    const { code, stdout, stderr } = await dicehall(["play"])
      .types("Jo", "play", ...again, "n")
      .finish();
    expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
    expect(stdout).toMatch(/^Welcome to Dicehall!\nYour name: Jo\n/);

    const throws = [...stdout.matchAll(/^You rolled (\d) \+ (\d).*/gm)];
    expect(throws.map(([line]) => line)).toEqual(crapsCalls(throws.map(([, a, b]) => [Number(a), Number(b)])));
    const wins = times(stdout, "You win!");
    expect(times(stdout, "Congratulations, Jo!")).toBe(wins);
    expect(times(stdout, "Bad luck, Jo.")).toBe(30 - wins);
    expect(stdout.split("\n").slice(-3)).toEqual([`You won ${wins} and lost ${30 - wins}.`, "Goodbye, Jo!", ""]);
  });

  test("takes answers in any case and width, and asks again after nonsense", async () => {
    const answers = ["Jo", "dance", "", "  PLAY ", "maybe", "Ｙｅｓ\r", "N."];
    const { code, stdout } = await dicehall(["play"])
      .types(...answers)
      .finish();
    expect(code).toBe(0);
    expect(times(stdout, 'or "quit":')).toBe(3);
    expect(times(stdout, "Play again? (Y/N)")).toBe(3);
    expect(stdout.match(/did not understand .*/g)).toEqual([
      'did not understand "dance".',
      'did not understand "maybe".',
    ]);
    expect(stdout.match(/You win!|You lose\./g)).toHaveLength(2);
  });

  test("quits before the first throw", async () => {
    const player = dicehall(["play"]).types("Jo", "Quit");
    expect(await player.exit).toMatchObject({ code: 0, stdout: expect.stringMatching(/: Quit\nGoodbye, Jo!\n$/) });
  });

  test("asks again for a name that the table would refuse, and prints no control character", async () => {
    const names = ["  ", "\u001b[2JJo", "Jo\u202e", "x".repeat(25), "  さいころ \t 🎲 "];
    const { stdout } = await dicehall(["play"])
      .types(...names, "quit")
      .finish();
    expect(times(stdout, "Your name:")).toBe(5);
    for (const why of ["one visible character", "control or text-direction", "too long"]) expect(stdout).toContain(why);
    expect(stdout).toContain("Goodbye, さいころ 🎲!");
    expect(stdout.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
  });

  test("plays chinchirorin for a stake in full-width digits, after one that the rack cannot pay", async () => {
    const player = dicehall(["play"]).types("Jo", "Chinchirorin", "lots", "-5", "1,001", "２５");
    await player.sees("your rack holds");
    await throwsUntilOver(player);
    const { code, stdout } = await player.types("y").finish();
    expect(code).toBe(0);
    expect(times(stdout, "did not understand")).toBe(2);
    expect(stdout).toMatch(/^The house throws \d-\d-\d/m);
    const rack = { "You win 25": "1,025", "You lose 25": "975", "nobody pays": "1,000" };
    const [result] = stdout.match(/You (win|lose) 25|nobody pays/);
    expect(stdout).toContain(`(Y/N) y\nYou have ${rack[result]} chips. Your stake (Enter for 25):`);
  });

  test('reads a stake of "1.000" as a thousand, and says why "1,5" is no stake', async () => {
    const player = dicehall(["play"]).types("Jo", "2", "1,5", "1.000");
    await player.sees('did not understand "1,5".\nA stake is a whole number of chips');
    await throwsUntilOver(player);
    expect(player.stdout).toMatch(/You (win|lose) 1,000|nobody pays/);
    expect(times(player.stdout, "Your stake")).toBe(2);
  });

  test.for([
    [[], "Goodbye!"],
    [["Jo"], "Goodbye, Jo!"],
    [["Jo", "play"], "Goodbye, Jo!"],
  ])("ends cleanly when the input ends after %j", async ([answers, goodbye]) => {
    const { code, stdout, stderr } = await dicehall(["play"])
      .types(...answers)
      .finish();
    expect({ code, stderr, last: stdout.split("\n").at(-2) }).toEqual({ code: 0, stderr: "", last: goodbye });
  });

  test("ends cleanly on Ctrl-C, and leaves no file behind", async () => {
    const folder = scratch();
    const player = dicehall(["play"], { cwd: folder, env: { HOME: folder, TMPDIR: folder } }).types("Jo", "play");
    await player.sees("Play again?");
    player.signalGroup("SIGINT");
    expect(await player.exit).toEqual({ code: 0, stdout: expect.stringMatching(/\nGoodbye, Jo!\n$/), stderr: "" });
    expect(readdirSync(folder)).toEqual([]);
  });

  test("loses no answer and no output in a long script", async () => {
    const player = dicehall(["play"]).types("Jo", ...Array.from({ length: 1500 }, () => "what?"));
    await player.sees("did not understand");
    expect((await player.types("no").exit).stdout).toMatch(/: no\nGoodbye, Jo!\n$/);
  });

  test("ends quietly when nobody reads its output", async () => {
    const player = dicehall(["play"]);
    await player.sees("Your name:");
    player.child.stdout.destroy();
    expect(await player.types("Jo", "play").exit).toMatchObject({ code: 0, stderr: "" });
  });

  // This form of `script`, which gives a command a terminal, is util-linux's.
  test.runIf(process.platform === "linux")("waits before a throw in a terminal, and takes Ctrl-C there", async () => {
    const player = new Running("script", ["-qec", `"${process.execPath}" "${LAUNCHER}" play`, "/dev/null"]);
    await player.sees("Your name:");
    await player.types("Jo").sees('or "quit":');
    await player.types("play").sees("Play again?");
    const asked = performance.now();
    await player.types("y").sees("You rolled");
    // Even the longest game's throws are spread out, and a slow machine only waits longer.
    expect(performance.now() - asked).toBeGreaterThan(100);
    player.child.stdin.write("\u0003");
    expect(await player.exit).toMatchObject({ code: 0, stdout: expect.stringContaining("Goodbye, Jo!") });
  });
});

describe("dicehall play with flags", () => {
  const played = (...flags) =>
    dicehall(["play", ...flags])
      .types("Jo", "play", "y", "y", "y", "y", "n")
      .finish();

  test("--seed repeats a game", async () => {
    const [first, again, other] = await Promise.all(["1", "1", "2"].map((seed) => played("--seed", seed)));
    expect(first.stdout).toContain("You rolled");
    expect(again.stdout).toBe(first.stdout);
    expect(other.stdout).not.toBe(first.stdout);
  });

  test.for([
    ["Kaiji", /Menashi/],
    ["street", /Kame/],
  ])("--set %s goes straight to chinchirorin under that set", async ([set, said]) => {
    const { code, stdout } = await dicehall(["play", "--set", set, "--seed", "2"])
      .types("Jo", "y", "", "", "", "quit")
      .finish();
    expect([code, stdout]).toEqual([0, expect.stringMatching(said)]);
    expect(stdout).not.toContain("a game's name");
  });

  test("a no to the ante ends a street game, where the only other player is a computer", async () => {
    const { code, stdout } = await dicehall(["play", "--set", "street"]).types("Jo", "n", "y").finish();
    expect([code, stdout.match(/Put in the ante/g).length]).toEqual([0, 1]);
  });

  test.for([
    [["--set", "vegas"], "Choose from cee-lo"],
    [["--seed", "1", "localhost:1/t/0123456789ab"], "--seed is for playing alone"],
  ])("%j is a wrong call", async ([flags, why]) => {
    expect(await dicehall(["play", ...flags]).finish()).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(why),
    });
  });
});
