import { expect, test } from "./support/fixtures.ts";
import { faultsInText } from "./support/legible.ts";
import { action, addPlayers, button, seat, sitDown } from "./support/play.ts";

/** Jo banks, and all three seats are on one phone. */
async function sharing({ visitor, site }, viewport) {
  const table = await site.open({ game: "chinchirorin", rules: { bank: "rotating" }, clock: 0 });
  const page = await visitor({ viewport, reducedMotion: "reduce" });
  await sitDown(page, table.link, "Jo");
  await addPlayers(page, "Aki", "Mo");
  return page;
}

test("the lit seat is the one that the button names, and its stake can be read", async ({ visitor, site }) => {
  const page = await sharing({ visitor, site }, { width: 390, height: 664 });
  await button(page, /^All stake/).click();
  await expect(action(page)).toHaveText("Jo: Throw");
  await seat(page, "Mo").click();
  await expect(action(page)).toHaveText("Switch to Jo");
  expect(await faultsInText(page)).toEqual([]);
  const stake = seat(page, "Mo").locator(".stake");
  await stake.evaluate((each) => (each.style.color = "var(--ivory)"));
  expect(await faultsInText(page)).toEqual([`"${await stake.getAttribute("data-amount")}" has a contrast of 1.0`]);
});

test("the stake is whole at 320 px, and the action button stays in view at 200% text", async ({ visitor, site }) => {
  const page = await sharing({ visitor, site }, { width: 320, height: 568 });
  const stake = page.getByLabel("Your stake");
  await stake.fill("1000");
  await expect(button(page, "All stake 1,000")).toBeVisible();
  expect(await stake.evaluate((input) => input.scrollWidth - input.clientWidth)).toBe(0);
  await (await page.context().newCDPSession(page)).send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  await expect(page.locator("html")).toHaveCSS("font-size", "32px");
  await page.evaluate(() => scrollTo(0, 0));
  await expect(action(page)).toBeInViewport({ ratio: 1 });
});
