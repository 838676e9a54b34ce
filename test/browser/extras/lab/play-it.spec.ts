import { expectAccessible } from "../../support/axe.ts";
import { expect, test } from "../../support/fixtures.ts";
import { databaseOf, keptTable } from "../../support/here.ts";
import { action, alert, button, enter, overflowOf, sheet, sitDown } from "../../support/play.ts";

const bar = (page) => page.locator(".autoplay");

test("Play it opens a table with the lab's stakes, where the strategy plays until it is stopped", async ({
  visitor,
}) => {
  const page = await visitor();
  await page.goto("/lab?chips=5000&goal=9000&throws=200&min=15&strategies=pass-odds&sessions=100");
  await page.locator(".lab-card summary").click();
  await button(page, "Play it").dblclick();
  await expect(bar(page)).toContainText("15 on Pass Line");
  await expect(page).toHaveURL(/goal=9000/);
  expect((await databaseOf(page)).heads).toHaveLength(1);
  expect((await keptTable(page)).table.players[0]).toMatchObject({ chips: 5000, bets: {} });
  expect(await overflowOf(page)).toEqual({ x: 0, y: 0 });
  await expectAccessible(page);

  await button(page, "Auto").click();
  const made = async () => (await keptTable(page)).events("bet").map(({ bet, amount }) => `${bet} ${amount}`);
  await expect.poll(made, { timeout: 90_000 }).toContainEqual(expect.stringMatching(/^pass-odds/));
  await button(page, "Stop").click();
  await expect(button(page, "Auto")).toBeVisible();
  await expect(action(page)).toHaveText("Roll");
  for (const bet of await made()) expect(["pass 15", "pass-odds 45", "pass-odds 60", "pass-odds 75"]).toContain(bet);
});

test("beside a friend who shoots, it bets and says ready by itself, until its chips run short", async ({
  visitor,
  site,
}) => {
  const table = await site.open({ game: "casino-craps", dice: "entered", chips: 100, rules: { min: 10 } });
  const shooter = await table.seat("Al");
  const page = await visitor();
  await sitDown(page, `${table.link}?strategy=field-martingale`, "Jo");
  await button(page, "Auto").click();
  for (const field of [10, 20, 40]) {
    await expect.poll(async () => (await table.read()).players[1]).toMatchObject({ bets: { field }, ready: true });
    await shooter.roll([3, 4]);
  }
  await page.reload();
  await expect(bar(page)).toContainText("Too few chips to go on");
  await expect(button(page, "Auto")).toBeDisabled();
});

test("at any casino table a strategy ghosts its bets for one tap, and survives a reload", async ({ visitor, site }) => {
  const table = await site.open({ game: "casino-craps", dice: "entered", rules: { min: 10 } });
  const page = await visitor();
  const expectBets = (bets) => expect.poll(async () => (await table.read()).players[0].bets).toEqual(bets);
  await sitDown(page, table.link, "Jo");
  await button(page, /^More/).click();
  await button(sheet(page), /strategy/).click();
  await button(sheet(page), /^Iron Cross/).click();
  await expect(bar(page)).toContainText("Bets are set");
  await button(page, "Enter dice").click();
  await enter(page, 2, 2);
  await expect(page.locator(".ghost")).toHaveCount(4);

  await page.locator('[data-place="place-6"]').last().click();
  await expectBets({ "place-6": 12 });
  await page.reload();
  await expect(page.locator(".ghost")).toHaveCount(3);
  await button(bar(page), "Bet").click();
  await expectBets({ "place-5": 10, "place-6": 12, "place-8": 12, field: 10 });
  await expect(page.locator(".ghost")).toHaveCount(0);
  await button(page, "Put the strategy away").click();
  await expect(bar(page)).toBeHidden();
  await expect(page).toHaveURL(table.link);
});

test("a strategy whose bets the table never takes says why, and does not play", async ({ visitor, site }) => {
  const table = await site.open({ game: "casino-craps", rules: { crapless: true } });
  const page = await visitor();
  await sitDown(page, `${table.link}?strategy=dont-pass`, "Jo");
  await expect(alert(page)).toContainText("This table never takes its Don't Pass");
  await expect(bar(page)).toContainText("The table refuses its bets");
  await expect(button(page, "Auto")).toBeDisabled();
});
