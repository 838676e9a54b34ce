// `npm run test:engines`: the page in Safari's engine and Firefox's, which Playwright cannot drive as Debian builds them.
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { startSite } from "../browser/support/site.ts";
import { ENGINES } from "./support/engines.ts";
import { openPage } from "./support/page.ts";

let site = null;
beforeAll(async () => {
  site = await startSite();
}, 60_000);
afterAll(() => site?.stop());

/** Opens a table from the front page, with fair dice at the usual pace. */
async function sitAt(engine, game) {
  const page = await openPage(engine, site.origin);
  await page.type(/^Your name/, "Jo");
  await page.press(new RegExp(`^${game}`));
  await expect.poll(() => page.run("return location.pathname")).toMatch(/^\/t\//);
  const link = await page.run("return location.href");
  const table = site.tableOf({ url: () => link });
  expect((await table.read()).players.map(({ name }) => name)).toEqual(["Jo"]);
  return { page, table };
}

/** Throws whenever it may, until the table has a result. Gives that, once the page has called the last throw. */
async function playRound({ page, table }, button) {
  const step = async () => (await table.events("result"))[0] ?? void (await page.tryPress(button));
  await expect.poll(step, { timeout: 240_000 }).toBeDefined();
  const { dice } = (await table.events("throw")).at(-1);
  const faces = () => page.run("return document.querySelector('.dice').dataset.faces");
  await expect.poll(faces).toBe(dice.join(" "));
  await expect.poll(() => page.has(/^This throw was checked/)).toBe(true);
  return step();
}

describe.for(Object.keys(ENGINES))("in %s", (engine) => {
  test("a game of craps is played to its end", async () => {
    const { page, table } = await sitAt(engine, "Craps");
    const { outcome } = await playRound({ page, table }, /^(Play|Roll)$/);
    await expect.poll(page.text).toContain(outcome === "win" ? "Congratulations, Jo!" : "Bad luck, Jo.");
    await page.expectInView("craps");
    expect(await page.faults()).toEqual([]);
  });

  test("a round of chinchirorin is staked, thrown and paid", async () => {
    const { page, table } = await sitAt(engine, "Chinchirorin");
    await page.press(/^Stake 25$/);
    const { net } = await playRound({ page, table }, /^Throw$/);
    await expect.poll(page.text).toContain({ 25: "You win 25!", 0: "You tie", "-25": "You lose 25." }[net]);
    await page.expectInView("chinchirorin");
    expect(await page.faults()).toEqual([]);
  });

  test("a pass line bet at casino craps is made, thrown for and settled", async () => {
    const { page, table } = await sitAt(engine, "Casino craps");
    await page.press(/^Pass Line/);
    await expect.poll(async () => (await table.read()).players[0].bets.pass).toBeGreaterThan(0);
    await page.expectInView("casino craps, bet");
    const { net } = await playRound({ page, table }, /^Roll$/);
    await expect.poll(page.text).toContain((1000 + net).toLocaleString("en"));
    await page.expectInView("casino craps, settled");
    expect(await page.faults()).toEqual([]);
  });

  test("real dice are entered, and a point dims its pair", async () => {
    const table = await site.open({ game: "chinchirorin", dice: "entered" });
    const page = await openPage(engine, site.origin, `/t/${table.id}`);
    await page.type(/^Your name/, "Jo");
    await page.press(/^Sit down/);
    await page.press(/^Stake 10$/);
    for (const face of [2, 2, 4]) await page.press(new RegExp(`^A ${face}$`));
    await expect.poll(page.text).toContain("Point 4");
    // The top of a lit die is the brightest ivory, and the top of a dim one is three quarters as bright.
    function dimToLit() {
      const canvas = document.querySelector(".dice");
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const count = (red) => data.filter((value, at) => at % 4 === 0 && value === red && data[at + 3] === 255).length;
      return count(194) / count(255);
    }
    await expect.poll(() => page.run(dimToLit)).toSatisfy((ratio) => ratio > 1.5 && ratio < 3);
    await page.expectInView("real dice");
    expect(await page.faults()).toEqual([]);
  });

  test("the casino's longest calls are not cut", async () => {
    const table = await site.open({ game: "casino-craps", dice: "entered", clock: 0 });
    const shooter = await table.seat("Wolfeschlegelsteinhausen");
    const page = await openPage(engine, site.origin, `/t/${table.id}`);
    await page.type(/^Your name/, "Jo");
    await page.press(/^Sit down/);
    for (const [a, b] of [
      [6, 6],
      [5, 5],
      [3, 4],
    ]) {
      await page.press(/^Field/);
      await expect.poll(async () => (await table.read()).players[1].bets.field).toBeGreaterThan(0);
      await shooter.roll([a, b]);
      await expect.poll(page.text).toContain(`rolled ${a} + ${b} =`);
      await page.expectInView(`casino craps, ${a} + ${b}`);
    }
    expect(await page.faults()).toEqual([]);
  });

  test("a script error and a control out of view would be noticed", async () => {
    const { page } = await sitAt(engine, "Craps");
    await expect.poll(() => page.has(/^Play$/)).toBe(true);
    await page.run(() => {
      document.querySelector("[aria-label=Menu]").style.translate = "100px";
      document.head.append(Object.assign(document.createElement("script"), { src: "/watch.js" }));
    });
    expect(await page.outOfView()).toEqual(["Menu"]);
    // The script declares its names a second time.
    await expect.poll(page.faults).toEqual([expect.stringContaining("SyntaxError")]);
  });
});
