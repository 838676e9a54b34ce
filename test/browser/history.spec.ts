import { expect, test } from "./support/fixtures.ts";
import { button, call, fromMenu, fromStandings, sheet } from "./support/play.ts";

/** Sixty games of three throws: a point of 5, a 9, and then by turns the point or a 7. */
async function longEvening(site) {
  const table = await site.open({ game: "craps", dice: "entered" });
  const aki = await table.seat("Aki");
  for (let game = 1; game <= 60; game++) {
    for (const dice of [[2, 3], [4, 5], game % 3 === 0 ? [3, 4] : [1, 4]]) await aki.roll(dice);
  }
  return { ...table, first: aki };
}

test("every round is listed, page by page, and has a replay with a link that opens on it", async ({
  visitor,
  site,
}) => {
  const table = await longEvening(site);
  const [page, friend] = [await visitor(), await visitor({ pace: "brisk" })];
  await page.goto(table.link);
  await fromStandings(page, "Rounds");
  const rounds = sheet(page).getByRole("listitem");
  await expect(rounds.first()).toContainText(/Round 60.*The point is 5.*still 5.*Aki loses.*Aki −1/);
  expect(await rounds.count()).toBeLessThan(60);
  await button(page, "Older rounds").click();
  await expect(rounds).toHaveCount(60);
  await expect(rounds.locator("p:not(.changes)")).toHaveCount(180);

  await button(page, "Replay round 2").click();
  await friend.goto(await sheet(page).getByLabel("Link").inputValue());
  await expect(sheet(friend).getByRole("heading")).toHaveText("Round 2");
  await expect(sheet(friend).locator(".call")).toHaveText("Aki rolled 1 + 4 = 5. Aki wins!");

  await button(friend, "Back").click();
  await expect(friend).not.toHaveURL(/round=/);
  await button(friend, "Replay round 60").click();
  await expect(friend).toHaveURL(/round=/);
  await friend.reload();
  await expect(sheet(friend).getByRole("heading")).toHaveText("Round 60");
  await button(friend, "Close").click();
  await expect(friend).not.toHaveURL(/round=/);
});

test("the plots have text equivalents, and say that loaded dice are unusual", async ({ visitor, site }) => {
  const page = await visitor();
  await page.goto((await longEvening(site)).link);
  await fromMenu(page, "Standings");
  await expect(sheet(page)).toContainText("Aki: now +20, highest +21, lowest 0");
  await button(page, "Dice").click();
  await expect(sheet(page)).toContainText("This is unusual: in 180 throws");
  await expect(sheet(page).getByRole("listitem").nth(5)).toHaveText("7 20 (30.0)");
  await expect(sheet(page).getByRole("listitem").nth(3)).toHaveText("5 100 (20.0)");
});

test("the list is dated, gains rounds while it is open, and keeps its place over a replay", async ({
  visitor,
  site,
}) => {
  const table = await longEvening(site);
  const bo = await table.seat("Bo");
  const page = await visitor();
  await page.goto(table.link);
  await fromStandings(page, "Rounds");
  const rounds = sheet(page).getByRole("listitem");
  await expect(rounds.first()).toContainText(`${new Date().getFullYear()}`);
  await table.first.roll([5, 6]);
  await bo.roll([1, 1]);
  await expect(rounds.first()).toContainText(/Round 62.*Bo loses/);

  await button(page, "Older rounds").click();
  await button(page, "Replay round 7").click();
  await button(page, "Back").click();
  await expect(button(page, "Replay round 7")).toBeInViewport();
  await expect(button(page, "Replay round 7")).toBeFocused();
});

test("opened with no connection it says so, and can be tried again", async ({ visitor, site }) => {
  const page = await visitor();
  await page.goto((await longEvening(site)).link);
  await expect(call(page)).toBeVisible();
  await page.route("**/api/**", (route) => route.abort());
  await fromStandings(page, "Rounds");
  await expect(sheet(page)).toContainText("could not be reached");
  await expect(sheet(page).getByRole("progressbar")).toHaveCount(0);
  await page.unroute("**/api/**");
  await button(page, "Try again").click();
  await expect(sheet(page).getByRole("listitem").first()).toContainText("Round 60");
  await button(page, "Match").click();
  await expect(sheet(page)).toContainText("Aki: now +20");
});

test("a plot draws the high that its caption names, though it came in the middle of a round", async ({
  visitor,
  site,
}) => {
  const table = await site.open({ game: "casino-craps", dice: "entered" });
  const aki = await table.seat("Aki");
  await aki.bet({ pass: 10 });
  await aki.roll([2, 3]);
  await aki.bet({ "place-6": 60 });
  for (const dice of [
    [3, 3],
    [3, 4],
  ])
    await aki.roll(dice);
  const page = await visitor();
  await page.goto(table.link);
  await fromMenu(page, "Standings");
  await expect(sheet(page)).toContainText("Aki: now 0, highest +70, lowest 0");
  const curve = await sheet(page)
    .locator("svg polyline:not(.level)")
    .first()
    .evaluate((line) => line.getBBox().height);
  expect(curve).toBeGreaterThan(0);
});

test("a replay starts and ends under its own banker", async ({ visitor, site }) => {
  const table = await site.open({ game: "chinchirorin", dice: "entered", rules: { bank: "rotating" } });
  const [aki, bo, cy] = [await table.seat("Aki"), await table.seat("Bo"), await table.seat("Cy")];
  for (const player of [bo, cy]) await player.bet({ stake: 10 });
  await aki.roll([4, 5, 6]);
  const page = await visitor();
  await page.goto(table.link);
  await fromStandings(page, "Rounds");
  await page.evaluate(() => {
    window.targets = new Set();
    const note = () => window.targets.add(document.querySelector(".replay .target")?.textContent);
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  await button(page, "Replay round 1").click();
  await expect(sheet(page).locator(".call")).toContainText("Aki wins");
  expect(await page.evaluate(() => [...window.targets].filter(Boolean))).toEqual(["Aki banks this round"]);
});
