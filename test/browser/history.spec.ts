import { expect, test } from "./support/fixtures.ts";
import { button, fromMenu, sheet } from "./support/play.ts";

/** Sixty games of three throws: a point of 5, a 9, and then by turns the point or a 7. */
async function longEvening(site) {
  const table = await site.open({ game: "craps", dice: "entered" });
  const aki = await table.seat("Aki");
  for (let game = 1; game <= 60; game++) {
    for (const dice of [[2, 3], [4, 5], game % 3 === 0 ? [3, 4] : [1, 4]]) await aki.roll(dice);
  }
  return table;
}

test("every round is listed, page by page, and has a replay with a link that opens on it", async ({
  visitor,
  site,
}) => {
  const table = await longEvening(site);
  const [page, friend] = [await visitor(), await visitor({ pace: "brisk" })];
  await page.goto(table.link);
  await fromMenu(page, "History");
  const rounds = sheet(page).getByRole("listitem");
  await expect(rounds.first()).toContainText(/Round 60.*The point is 5.*still 5.*Aki loses.*Aki −1/);
  expect(await rounds.count()).toBeLessThan(60);
  await button(page, "Older rounds").click();
  await expect(rounds).toHaveCount(60);
  await expect(rounds.locator("p:not(.changes)")).toHaveCount(180);

  await button(page, "Replay round 2").click();
  await friend.goto(await sheet(page).getByRole("textbox").inputValue());
  await expect(sheet(friend).getByRole("heading")).toHaveText("Round 2");
  await expect(sheet(friend).locator(".call")).toHaveText("Aki rolled 1 + 4 = 5. Aki wins!");
});

test("the plots have text equivalents, and say that loaded dice are unusual", async ({ visitor, site }) => {
  const page = await visitor();
  await page.goto((await longEvening(site)).link);
  await fromMenu(page, "History");
  await button(page, "Plots").click();
  await expect(sheet(page)).toContainText("Aki: now +20, highest +21, lowest 0");
  await expect(sheet(page)).toContainText("This is unusual: in 180 throws");
  await page.getByText("As a table").click();
  await expect(page.getByRole("row", { name: "7 20 30.0" })).toBeVisible();
  await expect(page.getByRole("row", { name: "5 100 20.0" })).toBeVisible();
});
