// What release 1.3.0 kept in a browser must open where it stood.
import database from "../../fixtures/browser-1.3/database.json" with { type: "json" };
import links from "../../fixtures/browser-1.3/links.json" with { type: "json" };
import storage from "../../fixtures/browser-1.3/storage.json" with { type: "json" };
import { link } from "../support/alone.ts";
import { expect, test } from "../support/fixtures.ts";
import { checkedRecord, restoredBrowser } from "../support/here.ts";
import { button, seat } from "../support/play.ts";

const FIELD = "Whenever the last 2 throws had no 2, 3, 4, 9, 10, 11 or 12, bet 10 on Field.";

test("an evening with rising stakes, a lesson and the settings are where they stood", async ({ visitor }) => {
  const page = await restoredBrowser(visitor, storage, database);
  await page.goto("/here");
  await link(page, /^Fox, Crane and Otter/).click();
  await expect(seat(page, "Fox")).toContainText("1,075");
  await expect(page.locator(".examples")).toBeHidden();
  expect(await checkedRecord(page)).toMatchObject({ ok: true, table: { rules: { stakes: "rising" }, rounds: 2 } });
  await button(page, "Close").click();
  await button(page, "Menu").click();
  await expect(page.getByLabel("Calls aloud")).toBeChecked();

  await page.goto("/learn/pass");
  await expect(page.locator(".teacher")).toContainText("Tap the Pass Line");
});

test("the room, the last plan, a strategy of two groups and a draft are all offered", async ({ visitor }) => {
  const page = await restoredBrowser(visitor, storage, database);
  await page.route("**/api/**", (route) => route.abort());
  await page.clock.setFixedTime(database.heads[0][1].table.time);
  await page.goto("/");
  await expect(link(page, /Monday dice/)).toBeVisible();
  await link(page, /Patient Field/).click();
  await expect(page.getByRole("article")).toContainText(FIELD);

  await page.goto("/lab?sessions=500&strategies=");
  await button(page, /^\d+ strateg/).click();
  await expect(link(page, /^Edit \W?Patient Field/)).toBeVisible();
  await expect(link(page, /^Draft/)).toHaveText([/Half done/]);
});

test("its links open in a browser that has nothing stored", async ({ visitor }) => {
  const page = await visitor();
  await page.goto(links.plan);
  await expect(page.getByRole("article")).toContainText(FIELD);
  await expect(page.getByRole("article")).toContainText("Bring250");
  await page.goto(links.practice);
  await expect(page.getByRole("heading", { name: "Patient Field" })).toBeVisible();
  await page.goto(links.lab);
  await expect(page.locator(".lab-card", { hasText: "Patient Field" })).toBeVisible();
});
