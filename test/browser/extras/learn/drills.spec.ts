import storedDrill from "../../../fixtures/alone/drill.json" with { type: "json" };
import stored from "../../../fixtures/alone/drills.json" with { type: "json" };
import { expectToFitEverywhere, heading, holding, link } from "../../support/alone.ts";
import { expectAccessible } from "../../support/axe.ts";
import { expect, test } from "../../support/fixtures.ts";
import { alert, button } from "../../support/play.ts";

const PLACE_PAYS = { 4: 9 / 5, 5: 7 / 5, 6: 7 / 6, 8: 7 / 6, 9: 7 / 5, 10: 9 / 5 };

const asked = (page) => page.getByText(/on the \d+, and it rolls/);
const figure = (page, name) => page.locator("dt", { hasText: new RegExp(`^${name}$`) }).locator("+ dd");

async function read(page) {
  const text = await asked(page).textContent();
  const [stake, number] = text.match(/\d+/g).map(Number);
  return { text, stake, number, pays: Math.round(stake * PLACE_PAYS[number]) };
}

async function startOnPlaceBets(page) {
  await page.goto("/drills");
  await button(page, "Odds").click();
  await button(page, "Place").click();
  await expect(alert(page)).toHaveText("Keep at least one kind of bet.");
  await button(page, "15").click();
  await button(page, "Start").click();
  await expect(button(page, "Pay")).toBeFocused();
}

async function typeRight(page, done) {
  await page.keyboard.type(`${(await read(page)).pays}`);
  await page.keyboard.press("Enter");
  await expect(done < 10 ? page.getByText(`${done} of 10`) : page.locator(".drill-figures")).toBeVisible();
}

test("a miss on the keypad is explained by its receipt, ends the streak, and comes back", async ({ visitor }) => {
  const page = await visitor();
  await startOnPlaceBets(page);
  async function tapIn(amount) {
    for (const digit of `${amount}`) await button(page, digit).click();
    await button(page, "Pay").click();
  }

  const first = await read(page);
  await button(page, "7").click();
  await button(page, "Erase").click();
  await tapIn(first.pays);
  await expect(page.getByText(`Right: ${first.pays}`)).toBeVisible();
  await expect(page.getByText("Streak 1")).toBeVisible();

  const { text, stake, number, pays } = await read(page);
  expect(stake).toBeGreaterThanOrEqual(15);
  await tapIn(stake);
  await expect(heading(page, `It pays ${pays}, not ${stake}.`)).toBeVisible();
  await expect(page.getByText(new RegExp(`^Place ${number}: ${stake} × \\d:\\d = \\+${pays}\\.`))).toBeVisible();
  await expect(page.getByText("Streak 0")).toBeVisible();

  await button(page, "Next").click();
  for (const done of [2, 3, 4]) await typeRight(page, done);
  await expect(asked(page)).toHaveText(text);
  for (const done of [5, 6, 7, 8, 9, 10]) await typeRight(page, done);
  await expect(heading(page, "9 of 10 right first time")).toBeVisible();
  await expect(page.getByRole("listitem")).toContainText([`= +${pays}`]);
  await expectAccessible(page);

  await link(page, "Change the bets").click();
  await expect(figure(page, "Best time")).toHaveText("–");
});

test("a clean drill by keyboard sets a best time, which a reload keeps with the streak", async ({ visitor }) => {
  const page = await visitor({ viewport: { width: 1280, height: 800 } });
  await startOnPlaceBets(page);
  for (let done = 1; done <= 10; done++) await typeRight(page, done);
  await expect(heading(page, "A best time!")).toBeVisible();
  const time = await figure(page, "Time").textContent();
  await expect(button(page, "Go again")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.getByText("0 of 10")).toBeVisible();

  await page.goto("/drills");
  await expect(figure(page, "Best time")).toHaveText(time);
  await expect(figure(page, "Streak")).toHaveText("10");
  await button(page, "25").click();
  await expect(figure(page, "Best time")).toHaveText("–");
});

test("a drill goes on after a reload, and a double tap on Next types nothing", async ({ visitor }) => {
  const page = await visitor();
  await holding(page, "drill", storedDrill);
  await page.goto("/drills");
  await link(page, "Go on with the last drill: 1 of 10").click();
  await expect(page.getByText("Pay 2 × 30, less 8 that lost: 52.")).toBeVisible();
  await button(page, "Next").dblclick();
  await expect(page.getByLabel("Your answer")).toHaveText("");
  await typeRight(page, 2);
  await page.reload();
  await expect(page.getByText("8 on Horn, and the roll is 11.")).toBeVisible();
  await expect(page.getByText("2 of 10")).toBeVisible();
});

for (const [locale, bestTime, start, pay] of [
  ["en", "68.4 s", "Start", "Pay"],
  ["ja", "68.4秒", "スタート", "払う"],
]) {
  test(`stored scores open in ${locale}, and a question and a miss fit every screen`, async ({ visitor }) => {
    const page = await visitor({ locale, reducedMotion: "reduce" });
    await holding(page, "drills", stored);
    await page.goto("/drills");
    await expect(page.getByText(bestTime)).toBeVisible();
    await expectAccessible(page);
    await button(page, start).click();
    await expect(button(page, pay)).toBeFocused();
    await page.keyboard.type("99999");
    await expectToFitEverywhere(page);
    await page.keyboard.press("Enter");
    await expect(heading(page, /99,999/)).toBeVisible();
    await expectToFitEverywhere(page);
  });
}
