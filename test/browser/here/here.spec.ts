import * as fc from "fast-check";
import { heading, link } from "../support/alone.ts";
import { expectAccessible } from "../support/axe.ts";
import { expect, test } from "../support/fixtures.ts";
import { checkedRecord, keptTable, openHere } from "../support/here.ts";
import {
  action,
  alert,
  button,
  call,
  enter,
  fromMenu,
  fromStandings,
  playUntil,
  seat,
  sheet,
} from "../support/play.ts";

test("four people throw on the fifth tap, and have an evening with no server", async ({ visitor }) => {
  const page = await visitor({ reducedMotion: "reduce" });
  const asked = [];
  page.on("request", (request) => request.url().includes("/api/") && asked.push(request.url()));
  await page.goto("/");
  await link(page, /^Pass it round/).click();
  await button(page, "4").click();
  await expectAccessible(page);
  for (const tap of ["Start", "All stake 25", "Fox: Throw"]) await button(page, tap).click();
  await expect(call(page)).toBeVisible();

  const isDecided = async () => (await keptTable(page)).table.players.some(({ net }) => net !== 0);
  await playUntil([page], /Stake|Throw/, isDecided);
  expect(await checkedRecord(page)).toMatchObject({ ok: true, table: { game: "chinchirorin" } });
  await button(page, "Close").click();
  await fromMenu(page, "Change game or rules");
  await button(sheet(page), "Craps").click();
  await button(page, "Start the match").click();
  await expect(action(page)).toHaveText("Fox: Play");
  await fromStandings(page, "Score");
  await expect(sheet(page).locator(".debts")).toContainText(/\w+ pays \w+ \d+/);
  await button(page, "Strike out").click();
  await button(sheet(page), "Strike out").click();
  await expect(sheet(page)).toContainText("The score starts at the first podium.");

  const address = page.url();
  await page.goto("/here");
  await button(page, /^Delete the table of Fox, Crane/).click();
  await button(page, "Delete").click();
  await expect(page.getByText("Kept on this phone")).toBeHidden();
  await page.goto(address);
  await expect(heading(page, "This table is not on this phone")).toBeVisible();
  expect(asked).toEqual([]);
});

for (const [game, moves] of [
  ["Chinchirorin", /Stake|Throw|fresh chips/],
  ["Casino craps", /Roll|Ready/],
]) {
  test(`${game}: a page that is killed at random moments has lost no throw that it showed`, async ({ visitor }) => {
    const context = (await visitor()).context();
    let page = await context.newPage();
    await openHere(page, game, 3);
    const address = page.url();
    const shown = [];
    for (const frames of await fc.sample(fc.integer({ min: 5, max: 90 }), { seed: 21, numRuns: 5 })) {
      // The page presses its own button each frame, and is cut off in mid-play with no chance to tidy up.
      const report = await page.evaluate(
        async ([source, count]) => {
          const dice = () => document.querySelector(".dice").dataset.faces?.split(" ") ?? [];
          const seen = [];
          for (let frame = 0; frame < count || seen.length === 0; frame++) {
            const pressed = document.querySelector(".controls .action");
            if (new RegExp(source).test(pressed?.textContent)) pressed.click();
            await new Promise(requestAnimationFrame);
            if (document.querySelector(".call") && dice().length > 1) seen.push(dice().join());
          }
          return seen;
        },
        [moves.source, frames],
      );
      shown.push(...report);
      const devtools = await context.newCDPSession(page);
      await Promise.all([page.waitForEvent("crash"), void devtools.send("Page.crash").catch(() => undefined)]);
      await page.close();
      page = await context.newPage();
      await page.goto(address);
      await expect(action(page)).toBeVisible();

      const stored = (await keptTable(page)).events("throw").map(({ dice }) => dice.join());
      let place = 0;
      for (const dice of shown) place = place < 0 ? place : stored.indexOf(dice, place);
      expect(place, `${shown.join(" ")} among ${stored.join(" ")}`).toBeGreaterThanOrEqual(0);
    }
    // The dice may have ended the match, whose podium then opens a moment after the table.
    if ((await keptTable(page)).table.podium) await button(sheet(page), "Close").click();
    expect(await checkedRecord(page)).toMatchObject({ ok: true });
  });
}

test("a second tab follows the first and plays on from it, and faces typed ahead are all entered", async ({
  visitor,
}) => {
  const page = await visitor({ pace: "relaxed" });
  await openHere(page, "Craps", 2, /^Real dice/);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await expect(seat(other, "Crane")).toBeVisible();
  await page.bringToFront();
  await page.keyboard.type("3466");
  await expect(seat(other, "Crane")).toContainText("0 won, 1 lost");
  await enter(other, 5, 6);
  await expect(seat(page, "Fox")).toContainText("2 won, 0 lost");

  await fromMenu(page, "Change game or rules");
  await button(sheet(page), "Chinchirorin").click();
  await button(page, "Start the match").click();
  await expect(heading(other, /Chinchirorin/)).toContainText("Real dice");
});

test("storage that is refused is said once, and play goes on", async ({ visitor }) => {
  const page = await visitor();
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await openHere(page, "Craps", 1);
  await expect(alert(page)).toContainText("cannot save just now");
  await fromStandings(page, "Rounds");
  await button(page, "Close").click();
  await playUntil([page], /^(Play|Roll)$/, () => button(page, "Play again").isVisible());
  await expect(alert(page)).toHaveCount(0);
});

test("when the server cannot open a table, the page offers this phone, with the game that was tapped", async ({
  visitor,
}) => {
  const page = await visitor();
  const error = { code: "unavailable", reason: "quotaSpent", details: {} };
  await page.route("**/api/tables", (route) => route.fulfill({ status: 503, json: { error } }));
  await page.goto("/");
  await button(page, /^Casino craps/).click();
  await expect(sheet(page)).toContainText("free quota");
  await button(page, "Play on this phone").click();
  await button(page, "Start").click();
  await expect(heading(page, /Casino craps/)).toBeVisible();
});

test("house rules are remembered, and the Rules sheet follows them", async ({ visitor }) => {
  const page = await visitor();
  await page.goto("/");
  await button(page, "Set up Chinchirorin").click();
  await page.getByText("More", { exact: true }).click();
  await button(page.getByRole("group", { name: "4-5-6 wins" }), "×5").click();
  await button(page, "On this phone").click();
  await button(page, "Start").click();
  await expect(action(page)).toBeVisible();
  await openHere(page, "Chinchirorin", 1);
  await button(page, "Rules").click();
  await expect(sheet(page).getByRole("row", { name: /Straight Kill/ })).toContainText("×5");
});

test("Who loses? settles it among four, and a reload gives nobody a second try", async ({ visitor }) => {
  const page = await visitor();
  await page.goto("/who-loses");
  await expect(heading(page, "Who loses?")).toBeVisible();
  await expectAccessible(page);
  const loser = page.locator("[data-state=loser]");
  const step = async () => {
    await page.locator("button.action").evaluate((each) => /throw/.test(each.textContent) && each.click());
    return loser.count();
  };
  await expect.poll(step, { intervals: [100], timeout: 90_000 }).toBe(1);
  const verdict = await page.locator(".aim").textContent();
  expect(verdict).toMatch(/^Player [1-4] loses/);
  await page.reload();
  await expect(page.locator(".aim")).toHaveText(verdict);
});
