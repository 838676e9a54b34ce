import { readFileSync } from "node:fs";
import { expectAccessible } from "../../support/axe.ts";
import { expect, test } from "../../support/fixtures.ts";
import { alert, button, overflowOf, sheet } from "../../support/play.ts";

const link = (page, name) => page.getByRole("link", { name });
const spot = (within, bet) => within.locator(`button[data-place="${bet}"]`);
const box = (page, name) => page.getByRole("textbox", { name, exact: true });
const readBack = (page) => page.getByRole("region", { name: "How it plays" });
const figures = (page) => page.locator(".build-foot dl");
const card = (page, name) => page.locator(".lab-card", { hasText: name });
const openPicker = (page) => button(page, /^\d+ strateg/).click();
const saved = (page) => page.evaluate(() => JSON.parse(localStorage["dicehall.strategies"] ?? "[]"));

async function type(page, name, text) {
  await box(page, name).fill(text);
  await box(page, name).press("Enter");
}

async function phoneInLab(visitor) {
  const page = await visitor({ hasTouch: true, isMobile: true });
  await page.goto("/lab?sessions=500&strategies=pass");
  await page.evaluate(() => {
    globalThis.taps = 0;
    addEventListener("pointerdown", () => globalThis.taps++);
  });
  return page;
}

/** A phone's list takes a tap to open and another to choose. */
async function choose(page, name, label) {
  await page.getByRole("combobox", { name }).selectOption({ label });
  await page.evaluate(() => (globalThis.taps += 2));
}

async function tapAll(page, ...names) {
  for (const name of names) await button(page, name).tap();
}

const FIVE = {
  async "craps-check"(page) {
    await spot(page, "pass").tap();
    await tapAll(page, "More bets");
    await button(sheet(page), "Chip of 1").tap();
    await spot(sheet(page), "any-craps").tap();
    await tapAll(page, "Done");
    await choose(page, "When", "On come-outs only");
  },
  async "hop-the-sevens"(page) {
    await tapAll(page, "More bets");
    for (const hop of ["hop-1-6", "hop-2-5", "hop-3-4"]) await spot(sheet(page), hop).tap();
    await tapAll(page, "Done");
    await choose(page, "When", "On come-outs only");
    await choose(page, "After a loss", "go up a step");
    await tapAll(page, "Double the bets");
  },
  async dalembert(page) {
    await spot(page, "dont-pass").tap();
    await choose(page, "After a loss", "go up a step");
    await choose(page, "After a win", "go down a step");
    await tapAll(page, "Double the bets", "Keep rising, with no top");
  },
  async "three-throws"(page) {
    await tapAll(page, "Across", "64 across");
    await choose(page, "When", "Just after the point is set");
  },
  async "patient-field"(page) {
    for (const bet of ["dont-pass", "place-6", "place-8"]) await spot(page, bet).tap();
    await tapAll(page, "Another group of bets");
    await spot(page, "field").tap();
    await choose(page, "When", "After a run without…");
  },
};

for (const [name, build] of Object.entries(FIVE)) {
  test(`the system ${name} is built exactly on a phone's felt, in at most 20 taps`, async ({ visitor }) => {
    const page = await phoneInLab(visitor);
    await link(page, "New strategy").tap();
    await box(page, "Minimum").tap();
    await type(page, "Minimum", "10");
    // The digits and Enter.
    await page.evaluate(() => (globalThis.taps += 3));
    await build(page);
    await expect(figures(page)).toContainText(/Runs short[<\d]/);
    expect((await overflowOf(page)).x).toBe(0);
    await expectAccessible(page);
    await tapAll(page, "Save");
    await expect(page).toHaveURL(/#own=/);
    const written = JSON.parse(readFileSync("test/cases/built/five.json", "utf8"))[name];
    expect(await saved(page)).toEqual([{ name: expect.any(String), ...written }]);
    expect(await page.evaluate(() => globalThis.taps)).toBeLessThanOrEqual(20);
  });
}

test("an older strategy is renamed without a change to its stakes, and still follows the minimum", async ({
  visitor,
}) => {
  const page = await visitor();
  const file = { name: "Old", min: 10, steps: [{ "buy-4": 15, "lose-5": 18, "place-6": 12 }], leave: { loss: 200 } };
  await page.goto("/lab?min=15&sessions=500&strategies=");
  await page.evaluate((text) => localStorage.setItem("dicehall.strategies", text), JSON.stringify([file]));
  await page.reload();
  await openPicker(page);
  await link(sheet(page), /^Edit \W?Old/).click();
  await expect(page.getByText("written for a minimum of 10")).toBeVisible();
  await expect(readBack(page)).toContainText("Leave when 300 behind.");
  await box(page, "Name").fill("Older");
  await button(page, "Save").click();
  await expect(page).toHaveURL(/min=15.*#own=/);
  expect(await saved(page)).toEqual([{ ...file, name: "Older" }]);
});

test("110 inside, down to 44 after a hit and again with each shooter, takes a phone at most 12 taps", async ({
  visitor,
}) => {
  const page = await phoneInLab(visitor);
  await button(page, /^\d+ strateg/).tap();
  await link(sheet(page), "New strategy").tap();
  for (const name of ["Inside", "110 inside", /^Go up or down/, "Inside", "44 inside"]) {
    await expect(button(page, name)).toBeInViewport();
    await button(page, name).tap();
  }
  await expect(page.getByText("minimum of 15 is more than you bet on the 5, 6, 8 and 9")).toBeVisible();
  await button(page, "Set the lab's minimum to 10").tap();
  await expect(readBack(page).locator("p")).toHaveText([
    "With a point on, bet 110 inside.",
    "After the first hit, go down to 44 inside.",
    "Start again with each shooter.",
  ]);
  await expect(button(page, /^After the first hit/)).toContainText("Outlay 44. Pays 14 on the 5, 6, 8 and 9.");
  await expect(figures(page)).toContainText(/Runs short\d/);
  expect((await overflowOf(page)).x).toBe(0);
  await expectAccessible(page);
  await button(page, "Save").tap();

  await expect(card(page, "110 inside").locator("summary").first()).toBeInViewport();
  expect(await page.evaluate(() => globalThis.taps)).toBeLessThanOrEqual(12);
  const { steps } = JSON.parse(readFileSync("core/extras/lab/presets/presets.json", "utf8"))["inside-regress"];
  expect(await saved(page)).toEqual([{ name: "110 inside", steps }]);
});

test("a draft is scaled only when asked, outlives a reload and leaving, and can be thrown away", async ({
  visitor,
}) => {
  const page = await visitor();
  await page.goto("/lab/build?min=10&sessions=500");
  await spot(page, "place-6").click();
  await expect(figures(page)).toContainText(/An hour costs\d/);
  const before = await figures(page).innerText();
  await button(page, /^Press 12/).click();
  await expect(figures(page)).not.toHaveText(before, { useInnerText: true });
  await type(page, "Minimum", "1.5");
  await button(page, "Save").click();
  await expect(alert(page)).toContainText("“Minimum” takes a whole number");
  await type(page, "Minimum", "$15");
  await expect(readBack(page)).toContainText("bet 12 on the 6.");
  await button(page, "Scale the bets up").click();
  await box(page, "Name").fill("Six pack");
  await page.reload();
  await expect(box(page, "Name")).toHaveValue("Six pack");
  await expect(readBack(page)).toContainText("(the 6 goes 18 → 36 → 72 → 144…)");

  await page.locator("header a").click();
  await openPicker(page);
  await link(page, /Draft: \W?Six pack/).click();
  await button(page, "Throw the draft away").first().click();
  await button(sheet(page), "Throw the draft away").click();
  await page.reload();
  await expect(box(page, "Name")).toHaveValue("");
  await button(page, "Save").click();
  await expect(alert(page)).toContainText("Put a bet down");
});

test("rules are edited as text, with their errors and read-back, and the result is shared, edited and deleted", async ({
  visitor,
}) => {
  const page = await visitor();
  await page.goto("/lab/build?min=15&sessions=500&strategies=#edit=pass");
  await button(page, "Write it as rules").click();
  await expect(readBack(page)).toContainText("When it is a come-out, bet 15 on Pass Line.");
  const text = await box(page, "Rules").inputValue();
  await box(page, "Rules").fill(text.replace('"pass"', '"dont"'));
  await expect(page.locator(".lab-fault")).toHaveText('rules[0].on[0]: there is no bet "dont".');
  await expect(figures(page)).toHaveCount(0);
  await expectAccessible(page);
  await page.reload();
  await expect(box(page, "Rules")).toHaveValue(/"dont"/);
  await box(page, "Rules").fill(text.replace('"pass"', '"dont-pass"'));
  await expect(readBack(page)).toContainText("bet 15 on Don't Pass.");
  await box(page, "In your own words (shown on its plan)").fill("Bet against the table.");
  await box(page, "Name").fill("=Dark");
  await button(page, "Save").click();

  await expect(card(page, "Dark")).toContainText("Bet against the table.");
  await link(card(page, "Dark"), "Step through").click();
  await expect(page.getByText("15 on Don't Pass.")).toBeVisible();
  await page.goBack();
  await expect(card(page, "Dark")).toBeVisible();
  await expect(page).toHaveURL(/#own=/);
  const friend = await visitor();
  await friend.goto(page.url().slice(0, -20));
  await expect(alert(friend)).toContainText("The link was cut short");
  await friend.goto(page.url());
  await expect(card(friend, "Dark")).toBeVisible();
  expect(await saved(friend)).toEqual([]);

  await card(page, "Dark").locator("summary").first().click();
  await link(card(page, "Dark"), "Edit").click();
  await type(page, "Name", "Darker");
  await button(page, "Save").click();
  await link(card(page, "Darker"), "Edit").click();
  expect(await saved(page)).toMatchObject([{ name: "Darker" }]);
  await button(page, "Delete").click();
  await button(sheet(page), "Delete").click();
  await expect(page).toHaveURL(/\/lab\?.*strategies=$/);
  expect(await saved(page)).toEqual([]);
});

test("the picker opens what a browser has stored, searches, and tells a pasted namesake apart", async ({ visitor }) => {
  const page = await visitor();
  const stored = JSON.parse(readFileSync("test/fixtures/lab/steps-storage.json", "utf8"));
  await page.addInitScript((items) => Object.assign(localStorage, items), stored);
  await page.goto("/lab?sessions=500&strategies=");
  await openPicker(page);
  await expect(link(page, /^Draft/)).toHaveText([/Half done/, /No rules yet/]);
  await box(page, "Search").fill("oscars");
  await expect(sheet(page).getByRole("listitem")).toHaveText([/Oscar's Grind/]);
  await button(page, "Open or paste").click();
  await box(page, "A link, or a strategy's text").fill('{"name":"Press the 6","min":10,"steps":[{"place-6":0}]}');
  await button(page, "Add it").click();
  await expect(alert(sheet(page))).toContainText("give at least 1");
  await expectAccessible(page);
  await box(page, "A link, or a strategy's text").fill('{"name":"Press the 6","min":10,"steps":[{"place-6":24}]}');
  await button(page, "Add it").click();
  await expect(card(page, "Press the 6 2")).toBeVisible();

  await openPicker(page);
  await box(page, "Search").fill("press the 6");
  await expect(sheet(page).getByRole("listitem").first()).toContainText("bet 18 on the 6. After every hit, press");
  await box(page, "Search").fill("");
  await link(page, /Half done/).click();
  await expect(readBack(page)).toContainText("On every throw, bet 50 on Field.");
});

test("the builder fits the smallest phone in Japanese, with its text at twice the size", async ({ visitor }) => {
  const page = await visitor({ locale: "ja-JP", viewport: { width: 320, height: 568 } });
  const browser = await page.context().newCDPSession(page);
  await browser.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  await page.goto("/lab/build?sessions=500#edit=triple-lux");
  await expect(page.getByRole("region", { name: "賭け方" })).toContainText("6・8に18ずつ");
  expect((await overflowOf(page)).x).toBe(0);
  await expectAccessible(page);
});
