import stored from "../../fixtures/alone/challenge.json" with { type: "json" };
import { expectToFitEverywhere, heading, holding, link } from "../support/alone.ts";
import { expectAccessible } from "../support/axe.ts";
import { expect, test } from "../support/fixtures.ts";
import { action, button, fromMenu, fromStandings, playUntil, sheet } from "../support/play.ts";

const purse = (page, side) => page.locator(`[data-place=${side}]`);

/** Opens the stake as high as it goes, since the page then offers the same again, and plays to the last throw. */
async function playBout(page) {
  await page.getByRole("textbox", { name: "Stake" }).fill("40");
  const isDecided = () => button(page, /^(Take the|Hand over your) purse$/).isVisible();
  await playUntil([page], /^(Stake|Throw|Skip)/, isDecided);
  return action(page).textContent();
}

test("a newcomer takes Pon's purse with fair dice, shares that, and meets Kuro after a reload", async ({ visitor }) => {
  // Half of all bouts are lost. Twenty in a row are lost once in a million runs.
  test.setTimeout(900_000);
  const page = await visitor({ permissions: ["clipboard-read", "clipboard-write"], reducedMotion: "reduce" });
  await page.goto("/");
  await link(page, /^Play alone/).click();
  await expect(heading(page, "Pon")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Play Pon").click();

  let bouts = 1;
  for (; (await playBout(page)) !== "Take the purse" && bouts < 20; bouts++) {
    await action(page).click();
    await expect(heading(page, "Pon took your purse")).toBeVisible();
    await button(page, "Try again").click();
    await expect(purse(page, "p1")).toHaveText("You 100");
  }
  await action(page).click();
  await page.reload();
  await expect(heading(page, "You took Pon's purse")).toBeVisible();
  const [rounds] = (await page.getByText(/and you now carry 200/).textContent()).match(/\d+ rounds?/);
  await expectAccessible(page);

  await button(page, "Copy result").click();
  const shared = await page.evaluate(() => navigator.clipboard.readText());
  expect(shared.split("\n")).toEqual([
    `Dicehall challenge: 1 of 5 purses in ${bouts} bout${bouts > 1 ? "s" : ""}`,
    "🦝⬜⬜⬜⬜",
    new URL("/challenge", page.url()).href,
  ]);

  await button(page, "Meet Kuro").click();
  await page.reload();
  await expect(button(page, "Play Kuro")).toBeVisible();
  await expect(page.getByRole("listitem").filter({ hasText: "Pon" })).toContainText(`Beaten best: ${rounds}`);
});

test("a bout plays on by keyboard with no server, and a reload takes nothing back", async ({ visitor }) => {
  const page = await visitor();
  await page.goto("/challenge/bout");
  await expect(action(page)).toHaveText("Stake 5");
  await page.context().setOffline(true);
  const isSettled = async () => {
    // The rival stakes and throws unasked, so only the player's own stake is sure to wait.
    const [label, chips] = await Promise.all([action(page).textContent(), purse(page, "p1").textContent()]);
    if (label.startsWith("Stake") && chips !== "You 100") return true;
    if (/^(Stake|Throw)/.test(label)) await page.keyboard.press("Space");
    return false;
  };
  await expect.poll(isSettled, { intervals: [100], timeout: 150_000 }).toBe(true);
  const chips = await purse(page, "p1").textContent();
  await page.context().setOffline(false);
  await page.reload();
  await expect(purse(page, "p1")).toHaveText(chips);
  await fromStandings(page, "Rounds");
  await expect(button(page, "Replay round 1")).toBeVisible();
});

test("the rival's name follows the language, and the champion is asked before starting again", async ({ visitor }) => {
  const page = await visitor();
  await page.goto("/challenge/bout");
  await expect(page.locator(".target")).toContainText("Pon");
  await fromMenu(page, "日本語");
  await expect(page.locator(".target")).toContainText("ポン");
  await holding(page, "challenge", { beaten: 5, lost: 0, quickest: {}, best: 5 });
  await page.goto("/challenge");
  await page.locator(".champion .action").click();
  await expect(sheet(page)).toBeVisible();
});

test("starting again asks first, and keeps the personal bests", async ({ visitor }) => {
  const page = await visitor();
  await holding(page, "challenge", stored);
  await page.goto("/challenge");
  await button(page, "Start again").click();
  await button(sheet(page), "Start again").click();
  await expect(button(page, "Play Pon")).toBeVisible();
  await page.reload();
  await expect(button(page, "Play Pon")).toBeVisible();
  await expect(page.getByText("Personal best: all five in 9 bouts")).toBeVisible();
});

for (const [locale, carryOn] of [
  ["en", "Carry on at round 14"],
  ["ja", "第14ラウンドから続ける"],
]) {
  test(`a stored bout opens in ${locale} in the middle of its turn, and fits every screen`, async ({ visitor }) => {
    const page = await visitor({ locale, reducedMotion: "reduce" });
    await holding(page, "challenge", stored);
    await page.goto("/challenge");
    await button(page, carryOn).click();
    await expect(purse(page, "p1")).toContainText("340");
    await expect(purse(page, "p2")).toContainText("460");
    await expectToFitEverywhere(page);
  });
}
