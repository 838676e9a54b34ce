// What release 1.2.0 kept in a browser must open where it stood.
import database from "../../fixtures/here/database.json" with { type: "json" };
import storage from "../../fixtures/here/storage.json" with { type: "json" };
import { link } from "../support/alone.ts";
import { expect, test } from "../support/fixtures.ts";
import { checkedRecord, restoredBrowser } from "../support/here.ts";
import { action, button, call, fromStandings, seat, sheet } from "../support/play.ts";

const STORED_AT = JSON.parse(storage["dicehall.who-loses"]).time;

const restored = (visitor) => restoredBrowser(visitor, storage, database);

test("an evening has its score and its bets, plays on, and both of its records verify", async ({ visitor }) => {
  const page = await restored(visitor);
  await page.goto("/here");
  await link(page, /^Jo, Aki and さくら/).click();
  await expect(call(page)).toContainText("The point is 9.");
  await expect(seat(page, "Jo")).toContainText("995");
  await button(page, "Jo: Roll").click();
  await expect(page.locator(".recent-throws > span")).toHaveCount(2);
  expect(await checkedRecord(page)).toMatchObject({ ok: true, table: { game: "casino-craps", throws: 2 } });
  await button(page, "Close").click();

  await fromStandings(page, "Score");
  await expect(sheet(page).locator(".debts")).toContainText("Jo pays Aki 30");
  await link(page, "See its table").click();
  await expect(page.getByRole("dialog", { name: "Podium" })).toContainText("Aki");
  await button(page, "Close").click();
  expect(await checkedRecord(page)).toMatchObject({ ok: true, table: { rules: { highRun: 5 }, rounds: 3 } });
});

test("an evening is offered to carry on with, until half a day has passed", async ({ visitor }) => {
  const page = await restored(visitor);
  const carryOn = link(page, "Carry on with Jo, Aki and さくら");
  await page.clock.install({ time: STORED_AT });
  await page.goto("/here");
  await carryOn.click();
  await expect(call(page)).toContainText("The point is 9.");

  await page.clock.setSystemTime(STORED_AT + 13 * 3_600_000);
  await page.goto("/here");
  await expect(link(page, /^Jo, Aki and さくら/)).toBeVisible();
  await expect(carryOn).toBeHidden();
});

test("the party and the house rules are offered again", async ({ visitor }) => {
  const page = await restored(visitor);
  await page.goto("/here");
  await button(page, "Start").click();
  await expect(seat(page, "さくら")).toBeVisible();
  await button(page, "Rules").click();
  await expect(sheet(page).getByRole("row", { name: /Straight Kill/ })).toContainText("×5");
});

test("a bout, a lesson and Who loses? are where they stood", async ({ visitor }) => {
  const page = await restored(visitor);
  await page.goto("/challenge");
  await expect(page.getByRole("listitem").filter({ hasText: "Pon" })).toContainText("Beaten best: 17 rounds");
  await button(page, /round 3/).click();
  await expect(call(page)).toContainText("You win 25!");
  await expect(action(page)).toHaveText("Stake 25");

  await page.goto("/learn/pass");
  await expect(page.locator(".teacher")).toContainText(/^A winner\..*Rack 310/);

  // A contest lapses after an hour.
  await page.clock.install({ time: STORED_AT });
  await page.goto("/who-loses");
  await expect(page.locator(".aim")).toHaveText("Lowest so far: a point of 1");
  await expect(button(page, "Player 3: throw")).toBeVisible();
});
